"""The cache of APKs, against a real HTTP server and a real MinIO."""

import hashlib
import socket
import threading
import traceback
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.apks import send
from support.waiting import eventually

from phoneyard.android.upkeep import ApkCache
from phoneyard.android.upkeep.apks import RETRY_AFTER
from phoneyard.api.setup import Apk
from phoneyard.errors import StateError
from phoneyard.store.bucket import Bucket

CONTENT = bytes(range(256)) * 8


def read(cache, apk):
    with cache.open(apk) as file:
        return file.read()


def held_back(content, until):
    return lambda handler: until.wait(60) and send(handler, content)


def redirect(to):
    def answer(handler):
        handler.send_response(302)
        handler.send_header("Location", to)
        handler.end_headers()

    return answer


def test_64_phones_share_one_download_and_it_holds_up_no_other(shelf, tmp_path):
    cache, go = ApkCache(tmp_path), threading.Event()
    slow, quick = shelf.put(CONTENT, held_back(CONTENT, go)), shelf.put(b"quick")
    with ThreadPoolExecutor(64) as phones:
        reads = [phones.submit(read, cache, slow) for _ in range(64)]
        eventually(lambda: shelf.requests and all(each.running() for each in reads))
        assert read(cache, quick) == b"quick"
        assert not any(each.done() for each in reads)
        go.set()
    assert {each.result() for each in reads} == {CONTENT}
    assert read(ApkCache(tmp_path), slow) == CONTENT
    assert len(shelf.requests) == 2


@pytest.mark.parametrize(
    ("route", "error"),
    [
        (b"tampered", f"has the sha256 {hashlib.sha256(b'tampered').hexdigest()}"),
        (CONTENT * 3, "larger than 4096 bytes"),
        (lambda handler: send(handler, CONTENT[:48], len(CONTENT)), "hung up 2000 bytes before"),
        (lambda handler: handler.send_error(403, handler.path), "status 403"),
        (lambda handler: handler.wfile.write(handler.path.encode() + b"\r\n"), "malformed"),
        (redirect("/0.apk?token=s3cret"), "status 302"),
    ],
    ids=["wrong hash", "too large", "cut short", "refused", "not HTTP", "redirect loop"],
)
def test_a_bad_download_leaves_no_file_and_shows_no_credential(shelf, tmp_path, route, error):
    apk = shelf.put(CONTENT, route)
    url = apk.url.replace("//", "//lab:s3cret@") + "?token=s3cret"
    with pytest.raises(StateError, match=error) as raised:
        ApkCache(tmp_path, largest=4096).open(Apk(url=url, sha256=apk.sha256))
    assert "s3cret" not in "".join(traceback.format_exception(raised.value))
    assert list(tmp_path.iterdir()) == []


def test_an_address_that_leads_nowhere_shows_no_credential(tmp_path):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        port = unused.getsockname()[1]
        for url in (f"http://lab:s3cret@127.0.0.1:{port}/a", "http://127.0.0.1:s3cret/a"):
            with pytest.raises(StateError, match=r"Connection refused|malformed") as raised:
                ApkCache(tmp_path).open(Apk(url=url, sha256="0" * 64))
            assert "s3cret" not in str(raised.value)


def test_a_login_in_the_url_is_sent_and_does_not_follow_a_redirect(shelf, tmp_path):
    moved = shelf.put(CONTENT, redirect(shelf.put(CONTENT).url))
    url = moved.url.replace("//", "//lab:p%40ss@")
    assert read(ApkCache(tmp_path), Apk(url=url, sha256=moved.sha256)) == CONTENT
    basic = f"Basic {b64encode(b'lab:p@ss').decode()}"
    assert [login for _, login in shelf.requests] == [basic, None]


def test_a_server_that_drips_is_given_up_on(shelf, tmp_path):
    hung_up = threading.Event()

    def drip(handler):
        send(handler, b"", 1 << 30)
        try:
            while not hung_up.wait(0.01):
                handler.wfile.write(b"x")
        except OSError:
            hung_up.set()

    with pytest.raises(StateError, match=r"longer than 0\.2 s|TimeoutError"):
        ApkCache(tmp_path, timeout=0.2).open(shelf.put(CONTENT, drip))
    eventually(lambda: hung_up.is_set() and not list(tmp_path.iterdir()))


def test_a_failure_answers_for_a_while_and_is_then_tried_again(shelf, tmp_path):
    now = 0.0
    cache, apk = ApkCache(tmp_path, clock=lambda: now), shelf.put(CONTENT, b"wrong")
    for _ in range(3):
        with pytest.raises(StateError, match="has the sha256"):
            cache.open(apk)
    assert len(shelf.requests) == 1
    shelf.routes["/0.apk"] = CONTENT
    now += RETRY_AFTER
    assert read(cache, apk) == CONTENT


def test_the_files_used_longest_ago_make_room(shelf, tmp_path):
    cache = ApkCache(tmp_path, capacity=2500)
    first, second, third = (shelf.put(bytes([number]) * 1000) for number in range(3))
    read(cache, first)
    with cache.open(second) as in_use:
        read(cache, first)
        read(cache, third)
        assert in_use.read() == b"\1" * 1000
    assert {path.stem for path in tmp_path.iterdir()} == {first.sha256, third.sha256}


def test_a_damaged_file_is_fetched_again_and_a_crashs_leavings_go(shelf, tmp_path):
    apk = shelf.put(CONTENT)
    (tmp_path / f"{apk.sha256}.apk").write_bytes(CONTENT[:-1])
    (tmp_path / "tmp1234.apk-partial").touch()
    assert read(ApkCache(tmp_path), apk) == CONTENT
    assert len(list(tmp_path.iterdir())) == 1


def test_a_folder_that_cannot_be_made_is_named(shelf, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StateError, match=r"cannot write to .*Not a directory"):
        ApkCache(tmp_path / "file" / "apks").open(shelf.put(CONTENT))


def test_s3_is_read_with_the_nodes_keys_from_any_bucket(storage, store, tmp_path, monkeypatch):
    def fetch(key):
        url = f"s3://{store.storage.bucket}/{key}"
        return read(ApkCache(tmp_path), Apk(url=url, sha256=hashlib.sha256(CONTENT).hexdigest()))

    Bucket(store.storage, 30).put("shop/1 beta.apk", CONTENT)
    monkeypatch.delenv("PHONEYARD_S3_ENDPOINT", raising=False)
    with pytest.raises(StateError, match="lacks PHONEYARD_S3_ENDPOINT"):
        fetch("shop/1 beta.apk")
    for variable, value in storage.to_env().items():
        monkeypatch.setenv(variable, value)
    with pytest.raises(StateError, match=r"missing\.apk does not exist"):
        fetch("missing.apk")
    assert fetch("shop/1 beta.apk") == CONTENT
