"""SQL checks on a real SQLite database, copied from a stand-in through a real adb server."""

import sqlite3
from contextlib import closing

import pytest
from support.tasks import TINY, a_task

from phoneyard.adb import ShellResult
from phoneyard.android import databases
from phoneyard.errors import StateError

APP = "org.example.notes"
FILE = "databases/my notes; $x.db"
PATH = f"/data/data/{APP}/{FILE}"
NOTE = "it's'; drop table notes --"


@pytest.fixture
def app(tmp_path):
    """An app that is running: its last note is only in the write-ahead log."""
    with closing(
        sqlite3.connect(tmp_path / "db", isolation_level=None, check_same_thread=False)
    ) as db:
        db.executescript(
            "pragma journal_mode = wal; create table notes (body); insert into notes values (0);"
            " pragma wal_checkpoint(truncate)"
        )
        db.execute("insert into notes values (?)", [NOTE])
        yield db


@pytest.fixture
def files(app, tmp_path):
    return lambda: {part: (tmp_path / f"db{part}").read_bytes() for part in ("", "-wal")}


@pytest.fixture
def private(stand_in, files):
    stand_in.private.contents = {PATH + part: data for part, data in files().items()}
    return stand_in.private


def verdict(phone, file=FILE, **more):
    def sql(query):
        return {"app": APP, "file": file, "query": query, **more}

    check = {"sql": sql("select count(*) from notes where body = :note;") | {"equals": 1}}
    phone.reset(a_task(parameters={"note": {"choice": [NOTE]}}, checks=[check]), image=TINY)
    return phone.verify()


def test_a_debuggable_apps_database_is_read_with_its_log(adb_phone, private):
    assert "package not debuggable" in verdict(adb_phone).reason
    private.debuggable.add(APP)
    assert verdict(adb_phone).success
    del private.contents[f"{PATH}-wal"]
    assert verdict(adb_phone).reason == "check 1: found '0', not '1'"


@pytest.mark.parametrize("file", [FILE, PATH])
def test_root_reads_any_apps_database(adb_phone, private, file):
    assert not verdict(adb_phone, file, root=True).scored
    private.rooted = True
    assert verdict(adb_phone, file, root=True).success


def test_the_shell_reads_only_a_shared_file(adb_phone, private, files):
    for part, data in files().items():
        adb_phone.device.must(f"cat > /sdcard/notes.db{part}", stdin=data)
    assert verdict(adb_phone, "/sdcard/notes.db").success
    assert not verdict(adb_phone, PATH).scored
    assert "No such file" in verdict(adb_phone, "/sdcard/other.db").reason


def test_a_log_that_cannot_be_read_is_not_left_out(adb_phone, private, stand_in):
    private.debuggable.add(APP)
    stand_in.answers["sha256sum"] = ShellResult(
        f"{'0' * 64}  ./{FILE}\n".encode(),
        f"sha256sum: ./{FILE}-wal: Permission denied\n".encode(),
        1,
    )
    assert "-wal: Permission denied" in verdict(adb_phone).reason


@pytest.mark.parametrize(("writes", "scored"), [(1, True), (99, False)])
def test_a_copy_that_the_app_wrote_under_is_taken_again(
    adb_phone, private, stand_in, app, files, writes, scored
):
    def checkpoint_between_the_two_reads():
        if next(left, None) is not None:
            app.executescript("pragma wal_checkpoint(truncate); insert into notes values (1)")
            private.contents = {PATH + part: data for part, data in files().items()}

    left = iter(range(writes))
    private.debuggable.add(APP)
    stand_in.answers[f"head -c {databases.MAX_FILE_BYTES + 1} './{FILE}-wal'"] = (
        checkpoint_between_the_two_reads
    )
    found = verdict(adb_phone)
    assert (found.scored, found.success) == (scored, scored)


def test_a_database_that_is_too_large_is_refused(adb_phone, private, monkeypatch):
    private.debuggable.add(APP)
    monkeypatch.setattr(databases, "MAX_FILE_BYTES", 100)
    assert "is larger than" in verdict(adb_phone).reason


ENDLESS = "with recursive n(i) as (select 1 union all select i + 1 from n) select {} from n"


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("delete from notes", "syntax error"),
        ("select 1); delete from notes; select (1", "one statement"),
        ("attach '{}/other' as other", "syntax error"),
        ("vacuum into '{}/other'", "syntax error"),
        ("select :unknown", "binding parameter"),
        ("select zeroblob(1e9) || ''", "too big"),
        (ENDLESS.format("printf('%.9999c', 'x')"), "result is larger than"),
    ],
)
def test_a_query_can_only_read_and_not_much(files, tmp_path, query, cause):
    with pytest.raises(StateError, match=cause):
        databases.query_copy(files(), query.format(tmp_path), {})
    assert not (tmp_path / "other").exists()


@pytest.mark.parametrize(
    "query",
    [
        ENDLESS.format("count(*)"),
        "select instr(printf('%.4000000c', 'a'), printf('%.2000000c', 'a') || 'b')",
    ],
)
def test_an_endless_query_is_stopped(files, query):
    with pytest.raises(StateError, match=r"more than 0\.05 s"):
        databases.query_copy(files(), query, {}, seconds=0.05)


@pytest.mark.parametrize("contents", [b"", b"encrypted" * 500])
def test_a_file_that_is_no_database_is_not_an_empty_one(contents):
    with pytest.raises(StateError, match="the query failed"):
        databases.query_copy({"": contents}, "select count(*) from notes", {})
