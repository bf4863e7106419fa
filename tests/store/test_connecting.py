import socket
import threading
from base64 import b64encode
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import psutil
import pytest
from support.ports import free_port

from phoneyard.store import Storage, Store, StoreError, StoreFull, StoreUnreachable
from phoneyard.store.bucket import Bucket

SECRET = {
    "endpoint": "https://s3.example.org:9000",
    "bucket": "lab",
    "accessKey": "me",
    "secretKey": "hunter2",
}


def from_values(values):
    data = {key: b64encode(value.encode()).decode() for key, value in values.items()}
    return Storage.from_secret({"data": data})


def list_stages(storage, **options):
    return Store(storage, **options).run("lab", "demo", "uid-1").stages()


@pytest.mark.parametrize("region", [None, "eu-west-1"])
def test_settings_pass_from_a_secret_through_the_environment(monkeypatch, region):
    storage = from_values(SECRET | {"secretKey": "hunter2\n", "region": region or ""})
    assert storage == Storage("https://s3.example.org:9000", "lab", "me", "hunter2", region)
    assert "hunter2" not in repr(storage)
    monkeypatch.setattr("os.environ", storage.to_env())
    assert Storage.from_env() == storage


def test_missing_settings_are_named(monkeypatch):
    with pytest.raises(StoreError, match=r"the storage Secret lacks accessKey, secretKey$"):
        from_values({"endpoint": "http://minio", "bucket": "lab"})
    monkeypatch.setattr("os.environ", {"PHONEYARD_S3_BUCKET": "lab"})
    with pytest.raises(StoreError, match="lacks PHONEYARD_S3_ENDPOINT, PHONEYARD_S3_ACCESS_KEY"):
        Storage.from_env()


@pytest.mark.parametrize(
    "wrong",
    [
        {"endpoint": "minio:9000"},
        {"endpoint": "http://minio/lab"},
        {"endpoint": "http://me:hunter2@minio"},
        {"bucket": "s3://lab"},
    ],
)
def test_malformed_settings_are_refused(wrong):
    with pytest.raises(StoreError, match=next(iter(wrong))) as caught:
        from_values(SECRET | wrong)
    assert "hunter2" not in str(caught.value)


def test_a_run_lists_its_own_stages(store):
    store.create_bucket()
    run = store.run("lab", "demo", "uid-1")
    assert run.stages() == []
    for stage in (
        run.stage("sft-2"),
        run.stage("sft"),
        store.run("lab", "demo", "uid-10").stage("rl"),
    ):
        stage.write_metrics(1, [{"update": 1, "loss": 1.0}])
    assert run.stages() == ["sft", "sft-2"]


@pytest.mark.parametrize("region", [None, "us-east-1"])
@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"access_key": "nobody"}, "refused the keys"),
        ({"secret_key": "mistyped"}, "refused the keys"),
        ({"bucket": "absent"}, "has no bucket 'absent'"),
    ],
)
def test_a_refusal_names_its_cause(storage, region, wrong, cause):
    with pytest.raises(StoreError, match=cause):
        list_stages(replace(storage, region=region, **wrong))


def test_a_store_that_is_down_is_unreachable(storage):
    with pytest.raises(StoreUnreachable, match=r"unreachable.*refused"):
        list_stages(replace(storage, endpoint=f"http://127.0.0.1:{free_port()}"))


def test_a_store_that_never_answers_is_given_up_on(storage):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        endpoint = f"http://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(StoreUnreachable, match="timed out"):
            list_stages(replace(storage, endpoint=endpoint), timeout=0.05)


@pytest.mark.parametrize(
    ("status", "tries", "cause"),
    [
        (503, 4, "unreachable.*503"),
        (522, 4, "unreachable.*522"),
        (404, 1, "not answer as S3"),
        (200, 1, "not answer as S3"),
    ],
)
def test_a_web_server_in_the_stores_place_is_reported(storage, status, tries, cause):
    requests = []

    class Page(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_response(status)
            self.end_headers()
            self.wfile.write(b"<p>Welcome")

    with HTTPServer(("127.0.0.1", 0), Page) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            with pytest.raises(StoreError, match=cause):
                list_stages(replace(storage, endpoint=f"http://127.0.0.1:{server.server_port}"))
        finally:
            server.shutdown()
    assert len(requests) == tries


@pytest.mark.parametrize(
    ("status", "code", "kind"),
    [
        (507, "XMinioStorageFull", StoreFull),
        (507, "InsufficientCapacity", StoreFull),
        (403, "QuotaExceeded", StoreFull),
        (400, "IncompleteBody", StoreUnreachable),
        (400, "RequestTimeout", StoreUnreachable),
        (404, "NoSuchUpload", StoreUnreachable),
        (409, "OperationAborted", StoreUnreachable),
    ],
)
def test_a_write_without_room_or_cut_short_is_worth_another_try(storage, status, code, kind):
    """The answers are MinIO's, Ceph's and S3's. `make chaos` fills the disk of a real MinIO."""
    body = f"<Error><Code>{code}</Code></Error>".encode()

    class Full(BaseHTTPRequestHandler):
        def do_PUT(self):
            self.send_response(status)
            self.send_header("Content-Type", "application/xml")
            self.end_headers()
            self.wfile.write(body)

    with HTTPServer(("127.0.0.1", 0), Full) as server:
        threading.Thread(target=server.handle_request).start()
        full = replace(storage, endpoint=f"http://127.0.0.1:{server.server_port}", region="here")
        with pytest.raises(StoreUnreachable, match=code) as caught:
            Bucket(full, 15).put("key", b"")
    assert caught.type is kind
    assert ("is full" in str(caught.value)) == (kind is StoreFull)


@pytest.mark.parametrize("source", ["memory", "file"])
def test_an_error_behind_a_200_is_no_successful_upload(storage, tmp_path, source):
    """A stand-in for S3, whose reference says this of CompleteMultipartUpload."""

    class Late(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(200)
            self.send_header("ETag", '"part"')
            self.end_headers()
            if "uploadId" not in self.path:
                self.wfile.write(b"<Result><UploadId>1</UploadId></Result>")
            elif self.command == "POST":
                self.wfile.write(b"<Error><Code>InternalError</Code></Error>")

        do_PUT = do_POST

    (file := tmp_path / "weights").write_bytes(bytes(6 << 20))
    with HTTPServer(("127.0.0.1", 0), Late) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        late = replace(storage, endpoint=f"http://127.0.0.1:{server.server_port}", region="here")
        bucket = Bucket(late, 15)
        write, content = (bucket.upload, file) if source == "file" else (bucket.put, bytes(6 << 20))
        try:
            with pytest.raises(StoreUnreachable, match="not joined"):
                write("key", content)
        finally:
            server.shutdown()


def test_connections_from_a_busy_moment_are_not_kept(storage, monkeypatch):
    def connections():
        port = int(storage.endpoint.rpartition(":")[2])
        return {c.laddr for c in psutil.Process().net_connections() if c.raddr[1:] == (port,)}

    others, bucket = connections(), Bucket(storage, 15)
    bucket.create()
    bucket.put("large", content := bytes(3 << 20))
    *ending, going_on = reads = [bucket.stream("large") for _ in range(5)]
    read = [next(each) for each in reads].pop()
    for each in ending:
        list(each)
    assert len(connections() - others) == 5

    monkeypatch.setattr("phoneyard.store.bucket._CONNECTION_SECONDS", 0)
    bucket.remove("another")
    assert read + b"".join(going_on) == content
    assert len(connections() - others) == 1
