"""Batches and folders through a real `sh`, on files and links that the test makes."""

import subprocess

import pytest
from pydantic import ValidationError

from phoneyard.adb import ShellResult
from phoneyard.android.device import MAX_SCRIPT_BYTES
from phoneyard.android.upkeep import folders
from phoneyard.android.upkeep.batch import Batches
from phoneyard.api.setup import App, Scrub
from phoneyard.errors import StateError


class LocalShell:
    def run(self, script, timeout):
        assert len(script.encode()) <= MAX_SCRIPT_BYTES
        done = subprocess.run(
            ["sh", "-c", script], capture_output=True, env={"PATH": "/usr/bin:/bin"}
        )
        return ShellResult(done.stdout, done.stderr, done.returncode)


run = Batches(LocalShell(), 20).run


def test_each_command_keeps_its_own_output_and_status():
    results = run(["printf 12", "sh -c 'echo no >&2; exit 3'", "true"])
    assert list(results.values()) == [
        ShellResult(b"12"),
        ShellResult(b"", b"no\n", 3),
        ShellResult(),
    ]


def test_more_than_adb_takes_at_once_is_sent_in_parts():
    words = [f"{number:0200}" for number in range(600)]
    results = run(f"echo {word}" for word in words)
    assert [result.text.strip() for result in results.values()] == words


def test_a_shell_that_ends_early_is_an_error():
    with pytest.raises(StateError, match="did not run all"):
        run(["true", "exit 0", "echo late"])


@pytest.fixture
def sdcard(tmp_path, monkeypatch):
    """A link to the storage, as on Android, with a folder beside it that must stay."""
    for file in ("storage/Download/deep/file", "storage/DCIM/photo", "precious/inner/file"):
        (tmp_path / file).parent.mkdir(parents=True)
        (tmp_path / file).touch()
    (tmp_path / "sdcard").symlink_to("storage")
    monkeypatch.setattr(folders, "SHARED_STORAGE", (str(tmp_path / "sdcard"),))
    return tmp_path / "sdcard"


def empty(folder):
    """Returns what is left."""
    scrub = Scrub.model_construct(clear_folders=(str(folder),))
    run(cure for left in folders.leftovers(run(folders.reads(scrub)), scrub) for cure in left.cure)
    return [left.what for left in folders.leftovers(run(folders.reads(scrub)), scrub)]


def test_a_link_inside_a_folder_is_removed_and_not_followed(sdcard, tmp_path):
    (sdcard / "Download/link").symlink_to(tmp_path / "precious")
    (sdcard / "Download/-rf\n*").touch()
    assert empty(sdcard / "Download") == []
    assert list((sdcard / "Download").iterdir()) == []
    assert (tmp_path / "precious/inner/file").exists()


@pytest.mark.parametrize(
    ("target", "declared"), [("../precious", "link"), ("../precious", "link/inner"), (".", "link")]
)
def test_a_folder_behind_a_link_is_not_emptied(sdcard, tmp_path, target, declared):
    (sdcard / "link").symlink_to(target)
    (left,) = empty(sdcard / declared)
    assert "was not emptied" in left
    assert (tmp_path / "precious/inner/file").exists()
    assert (sdcard / "DCIM/photo").exists()


def test_storage_that_is_not_mounted_does_not_pass_for_empty(sdcard, tmp_path):
    (tmp_path / "storage").rename(tmp_path / "locked")
    with pytest.raises(StateError, match="realpath"):
        empty(sdcard / "Download")


@pytest.mark.parametrize(
    "folder",
    [
        *(
            "",
            "/",
            "Download",
            "/data/data/org.example.shop",
            "/sdcard2/a",
            "/storage/emulated/10/a",
        ),
        *("/sdcard", "/sdcard/", "/sdcard/.", "/sdcard//", "/sdcard/ ", "/data/local/tmp"),
        *(
            "/sdcard/..",
            "/sdcard/a/..",
            "/sdcard/../data",
            "/sdcard/*",
            "/sdcard/a\n",
            "/sdcard/a/",
        ),
    ],
)
def test_a_folder_outside_the_storage_or_its_root_cannot_be_declared(folder):
    with pytest.raises(ValidationError, match="should match pattern"):
        Scrub(clear_folders=[folder])


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"url": "s3://apks/a.apk"}, "url and sha256 go together"),
        ({"splits": [{"url": "s3://apks/a.apk", "sha256": "0" * 64}]}, "splits need the url"),
        ({"url": "file:///a.apk", "sha256": "0" * 64}, "url"),
        ({"permissions": ["a.b; reboot"]}, "permissions"),
    ],
)
def test_a_malformed_app_is_refused(fields, error):
    with pytest.raises(ValidationError, match=error):
        App(package="org.example.shop", **fields)
