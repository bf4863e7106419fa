import pytest

from phoneyard import InvalidRequest
from phoneyard.store import NotStored
from phoneyard_trainer.data import importing
from phoneyard_trainer.data.importers.records import Unreadable
from phoneyard_trainer.data.importing import Import


def records(*outputs):
    return [{"instruction": "Count", "output": output} for output in outputs]


def test_each_import_is_a_version_and_a_name_means_the_newest_that_is_whole(write, datasets, store):
    for outputs in ("a", "bc"):
        Import(path=write("a.json", records(*outputs)), format="alpaca").run(datasets, "traces")
    assert datasets.draft("traces", "unfinished").version == 3
    assert [(each.reference, each.steps) for each in datasets.committed()] == [
        ("traces@1", 1),
        ("traces@2", 2),
    ]
    assert (datasets.find("traces").version, datasets.find("traces@1").version) == (2, 1)
    with pytest.raises(NotStored, match=r"no data set traces@3 .* has traces@1, traces@2"):
        datasets.find("traces@3")
    assert store.datasets("another").committed() == []
    with pytest.raises(InvalidRequest, match="not a valid name"):
        datasets.draft("../runs", "source")
    with pytest.raises(NotStored, match="no data set"):
        datasets.find("../runs")


def test_imports_of_different_files_never_share_a_version(datasets):
    assert [datasets.draft("traces", source).version for source in "abab"] == [1, 2, 1, 2]


def test_a_corrected_import_keeps_the_shards_that_are_still_right(write, datasets, monkeypatch):
    monkeypatch.setattr(importing, "SHARD_STEPS", 2)
    with pytest.raises(Unreadable, match="record 7"):
        Import(path=write("a.json", records(*"abcdef", None)), format="alpaca").run(datasets, "x")
    folder = datasets.folder("x", 1)
    before = {outcome.steps_file for outcome in folder.outcomes()}

    shares = []
    again = Import(
        path=write("a.json", records(*"abcDefg")),
        format="alpaca",
        on_shard=lambda tally: shares.append((tally.steps, tally.resumed)),
    )
    assert again.run(datasets, "x").reference == "x@1"
    assert shares == [(2, 2), (4, 2), (6, 4), (7, 4)]
    assert len(before & {outcome.steps_file for outcome in folder.outcomes()}) == 2
    stored = [e.steps[0].reply for shard in folder.shards() for e in folder.read_shard(shard)]
    assert stored == list("abcDefg")


def test_only_so_many_bad_records_are_skipped_and_each_is_named(write, imported, datasets):
    file, skipped = write("a.json", records("a", None, "b", None)), []
    with pytest.raises(Unreadable, match=r"record 4: .*--skip-bad"):
        imported(file, "alpaca", skip_bad=1)
    assert len(imported(file, "alpaca", skip_bad=2, on_skip=skipped.append)) == 2
    assert [problem.split(": ")[1] for problem in skipped] == ["record 2", "record 4"]
    assert datasets.find("traces").skipped == 2
