import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from phoneyard import programs
from phoneyard.programs import InstallError, install

SMALL = "bzip2"


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PHONEYARD_CACHE", str(tmp_path))


def route_through(monkeypatch, server):
    for name in ("https_proxy", "HTTPS_PROXY"):
        monkeypatch.setenv(name, f"http://127.0.0.1:{server.getsockname()[1]}")
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)


def runs(prefix):
    return (
        subprocess.run([prefix / "bin" / SMALL], input=b"", capture_output=True).stdout[:2] == b"BZ"
    )


def test_racing_installs_share_one_prefix_which_then_needs_nothing(monkeypatch, capsys, tmp_path):
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(
            lambda specs: install(*specs), [(SMALL, "libgcc"), ("libgcc", SMALL)]
        )
    assert first == second
    assert first.is_relative_to(tmp_path)
    assert runs(first)
    assert f"Installing {SMALL}, libgcc from conda-forge" in capsys.readouterr().err

    monkeypatch.delattr(subprocess, "run")
    assert install(SMALL, "libgcc") == first
    assert capsys.readouterr().err == ""


async def test_an_interrupted_install_is_done_again_even_inside_an_event_loop():
    prefix = install(SMALL)
    (prefix / ".complete").unlink()
    (prefix / "bin" / SMALL).unlink()
    assert runs(install(SMALL))


def test_a_version_that_does_not_exist_is_named():
    with pytest.raises(InstallError, match=f"(?s)cannot install {SMALL}=999 .*No candidates"):
        install(f"{SMALL}=999")


def test_no_network_is_named(monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        route_through(monkeypatch, closed)
        with pytest.raises(InstallError, match="unreachable; check the network"):
            install(SMALL)


def test_a_silent_network_meets_the_deadline(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        route_through(monkeypatch, silent)
        with pytest.raises(InstallError, match="not done after 1 s"):
            install(SMALL, timeout=1)


def test_an_unsupported_platform_is_named(monkeypatch):
    monkeypatch.setattr("platform.system", lambda: "Windows")
    with pytest.raises(InstallError, match=r"takes Linux .* not Windows"):
        install(SMALL)


def test_the_cache_follows_the_environment(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "xdg"))
    assert programs.cache() == tmp_path
    monkeypatch.delenv("PHONEYARD_CACHE")
    assert programs.cache() == tmp_path / "xdg" / "phoneyard"
    monkeypatch.delenv("XDG_CACHE_HOME")
    assert programs.cache() == tmp_path / "home" / ".cache" / "phoneyard"
