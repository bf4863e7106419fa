import random
import time
import weakref
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from phoneyard.phone import Verdict
from phoneyard.store import Index, Memo, NotStored, StoreError, StoreUnreachable, indexing
from phoneyard.store.bucket import Bucket
from phoneyard.store.format import from_parquet

WON, UNSCORED = Verdict(scored=True, success=True), Verdict(scored=False)


@pytest.fixture
def folding(monkeypatch):
    """Every write folds."""
    monkeypatch.setattr(indexing, "NOTES_PER_FOLD", 1)


@pytest.fixture
def fetched(monkeypatch):
    """The key and the content of each read of the store."""
    reads, stream = [], Bucket.stream

    def listen(bucket, key, *part):
        reads.append((key, content := b"".join(stream(bucket, key, *part))))
        yield content

    monkeypatch.setattr(Bucket, "stream", listen)
    return reads


def listed(stage, index=None, *memo):
    entries = (stage.index(*memo) if index is None else index).newest(1000)
    outcomes = stage.outcomes_at(entries, *memo)
    assert len(outcomes) == len(entries)
    return [outcome.id for outcome in outcomes.values()]


def test_episodes_are_found_newest_first(stage, episode, folding, monkeypatch):
    assert listed(stage) == []
    assert stage.index().counts("task") == {}
    stage.write_shard("z", [episode("a"), episode("b", verdict=WON, policy="rl", group="g2")])
    monkeypatch.undo()
    stage.write_shard("s1", [episode("c", 0, verdict=UNSCORED, task="other", environment="real")])

    index = stage.index()
    assert listed(stage, index) == ["c", "a", "b"]
    assert listed(stage, index.where(task="contacts.add", result="failure", policy=None)) == ["a"]
    assert listed(stage, index.where(environment="real")) == ["c"]
    assert listed(stage, index.of_group("g1")) == ["c", "a"]
    assert listed(stage, index.where(task="unknown")) == []
    assert listed(stage, index.with_steps()) == ["a", "b"]
    assert listed(stage, index.until(index.newest(2)[1].written_at)) == ["a", "b"]
    assert index.counts("result") == {"success": 1, "failure": 1, "unscored": 1}
    assert index.where(policy="rl").counts("task") == {"contacts.add": 1}


def test_writers_that_fold_at_once_lose_and_repeat_nothing(stage, episode, objects, monkeypatch):
    monkeypatch.setattr(indexing, "NOTES_PER_FOLD", 2)
    monkeypatch.setattr(indexing, "FULL_SEGMENT_ROWS", 8)
    ids = [f"e{n}" for n in range(24)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda id: stage.write_shard(id, [episode(id, 0)]), ids))
    assert Counter(listed(stage)) == Counter(ids)
    assert any(".full." in name for name in objects.under("index"))


def test_a_shard_that_is_written_again_counts_once(stage, episode, folding, monkeypatch):
    monkeypatch.setattr(indexing, "FULL_SEGMENT_ROWS", 2)
    memo = Memo(1 << 20)
    stage.write_shard("s1", [episode("a"), episode("b")])
    before = stage.index(memo).newest(9)
    stage.write_shard("s1", [episode("c")])
    assert listed(stage, None, memo) == ["c"]
    assert stage.outcomes_at(before) == {}


@pytest.mark.parametrize("lost", ["/episodes/", "/segment."])
def test_a_writer_that_dies_leaves_the_index_true(stage, episode, folding, monkeypatch, lost):
    stage.write_shard("old", [episode("first")])
    put = Bucket.put

    def die(bucket, key, content):
        if lost in key:
            raise SystemExit
        put(bucket, key, content)

    monkeypatch.setattr(Bucket, "put", die)
    for shard in ("old", "new"):
        with pytest.raises(SystemExit):
            stage.write_shard(shard, [episode(f"{shard}-second")])
    assert sorted(listed(stage)) == sorted(outcome.id for outcome in stage.outcomes())


def test_a_note_outlasts_a_fold_until_its_shard_is_committed_or_it_is_old(
    stage, episode, objects, folding, monkeypatch
):
    put, memo = Bucket.put, Memo(1 << 20)

    def let_another_fold_first(bucket, key, content):
        if key.endswith("episodes/slow.parquet"):
            stage.write_shard("quick", [episode("quick")])
            monkeypatch.setattr(indexing, "NOTES_PER_FOLD", 1 << 32)
            assert listed(stage, None, memo) == ["quick"]
        put(bucket, key, content)

    monkeypatch.setattr(Bucket, "put", let_another_fold_first)
    objects[f"index/note.{int(time.time()) - 2 * indexing.NOTE_SECONDS}.0000000000000001.x"] = b""
    stage.write_shard("slow", [episode("slow")])
    assert sorted(listed(stage, None, memo)) == ["quick", "slow"]
    assert [name.rpartition(".")[2] for name in objects.under("index")] == ["slow", "parquet"]


def test_a_fold_gives_way_to_one_that_ends_first(stage, episode, objects, folding, monkeypatch):
    encode = Index.encode

    def let_another_fold_first(index):
        monkeypatch.setattr(Index, "encode", encode)
        stage.write_shard("s2", [episode("b")])
        return encode(index)

    monkeypatch.setattr(Index, "encode", let_another_fold_first)
    stage.write_shard("s1", [episode("a")])
    assert (listed(stage), len(objects.under("index"))) == (["b", "a"], 1)


def test_a_fold_that_fails_does_not_fail_the_write(stage, episode, folding, monkeypatch):
    def unreachable(*_):
        raise StoreUnreachable("gone")

    monkeypatch.setattr(Bucket, "remove", unreachable)
    stage.write_shard("s1", [episode("a")])
    stage.write_shard("s2", [episode("b")])
    assert listed(stage) == ["b", "a"]


def test_a_reader_follows_a_fold(stage, episode, folding, monkeypatch):
    stage.write_shard("s1", [episode("a")])
    names = Bucket.names

    def fold_after_listing(bucket, folder):
        found = names(bucket, folder)
        monkeypatch.setattr(Bucket, "names", names)
        stage.write_shard("s2", [episode("b")])
        return found

    monkeypatch.setattr(Bucket, "names", fold_after_listing)
    assert listed(stage) == ["b", "a"]


def test_a_deleted_index_is_made_again(stage, episode, objects, folding):
    stage.write_shard("s1", [episode("a")])
    objects.files.delete_dir("index")
    assert listed(stage) == ["a"]
    stage.write_shard("s2", [episode("b")])
    assert listed(stage) == ["b", "a"]
    stage.keep_shards({"s2"})
    assert listed(stage) == ["b"]


def test_a_page_reads_only_the_shards_on_it(stage, episode, folding, fetched):
    for number in range(5):
        stage.write_shard(f"s{number}", [episode(f"e{number}")])
    memo = Memo(1 << 20)
    for expected in (["index", "episodes"], []):
        fetched.clear()
        (outcome,) = stage.outcomes_at(stage.index(memo).newest(1), memo).values()
        assert outcome.id == "e4"
        assert [key.split("/")[-2] for key, _ in fetched] == expected


def test_a_reader_keeps_no_part_that_a_fold_has_replaced(stage, episode, folding, monkeypatch):
    memo, segments = Memo(1 << 20), []

    def decode(*arguments):
        segments.append(weakref.ref(segment := from_parquet(*arguments)))
        return segment

    monkeypatch.setattr(indexing, "from_parquet", decode)
    for number in range(5):
        stage.write_shard(f"s{number}", [episode(f"e{number}")])
        assert len(stage.index(memo)) == number + 1
    assert [len(kept) for segment in segments if (kept := segment()) is not None] == [5]


def test_an_episode_is_read_without_the_screenshots_of_others(stage, episode, fetched):
    rng = random.Random(0)
    episodes = [
        replace(each, steps=tuple(replace(s, image=rng.randbytes(20_000)) for s in each.steps))
        for each in map(episode, "abc")
    ]
    stage.write_shard("s1", episodes)
    outcome = stage.outcome("s1", 1)
    fetched.clear()
    assert stage.episode(outcome) == episodes[1]

    read = b"".join(content for _, content in fetched)
    ends = [(e.id, end) for e in episodes for s in e.steps for end in (s.image[:32], s.image[-32:])]
    assert {id for id, end in ends if end in read} == {"b"}
    assert len(fetched) == 3
    with pytest.raises(NotStored, match="has no row 3"):
        stage.outcome("s1", 3)
    with pytest.raises(StoreError, match="not a valid steps file"):
        stage.episode(replace(outcome, steps_file="../s1.parquet"))


def test_the_memo_forgets_what_was_used_least_recently():
    memo = Memo(10)
    for key in "ab":
        memo.keep(key, key, 4)
    memo.recall("a")
    memo.keep("c", "c", 4)
    memo.keep("d", "d", 11)
    assert [memo.recall(key) for key in "abcd"] == ["a", None, "c", None]
