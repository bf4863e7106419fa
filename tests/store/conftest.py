import pytest
from pyarrow import fs
from support.seaweedfs import running_seaweedfs

from phoneyard.phone import (
    Bounds,
    CallTool,
    CheckResult,
    Click,
    Episode,
    ModelCall,
    Node,
    Step,
    Tool,
    Type,
    Verdict,
)


@pytest.fixture(scope="session")
def seaweedfs(tmp_path_factory):
    with running_seaweedfs(tmp_path_factory.mktemp("seaweedfs")) as settings:
        yield settings


@pytest.fixture(params=["minio", pytest.param("seaweedfs", marks=pytest.mark.slow)])
def storage(request):
    """Here each test runs against both stores. Elsewhere, `storage` is MinIO."""
    return request.getfixturevalue("storage" if request.param == "minio" else request.param)


@pytest.fixture
def stage(store):
    return store.run("lab", "demo", "uid-1").stage("rl")


@pytest.fixture
def s3(store):
    """The store as a stranger sees it: pyarrow, and no Phoneyard."""
    return fs.S3FileSystem(
        endpoint_override=store.storage.endpoint,
        access_key=store.storage.access_key,
        secret_key=store.storage.secret_key,
        region="us-east-1",
    )


@pytest.fixture
def objects(s3, stage):
    """The objects of `stage`, by their paths inside it."""
    return _Objects(fs.SubTreeFileSystem(stage.uri.removeprefix("s3://"), s3))


class _Objects:
    def __init__(self, files):
        self.files = files

    def under(self, folder):
        found = self.files.get_file_info(fs.FileSelector(folder, recursive=True))
        return sorted(info.path for info in found if info.is_file)

    def __getitem__(self, path):
        with self.files.open_input_stream(path) as file:
            return file.read()

    def __setitem__(self, path, content):
        with self.files.open_output_stream(path) as file:
            file.write(content)


@pytest.fixture
def episode():
    """Makes episodes that use every field, and whose screenshots say where they belong."""

    def make(name, steps=2, **changes):
        nodes = (
            Node(bounds=Bounds(0, 0, 1000, 1000), id="root", scrollable=True),
            Node(bounds=Bounds(1, 2, 3, 4), text="Zoë", parent=0, clickable=True, checked=False),
            Node(bounds=Bounds(5, 6, 7, 8), description="名前", editable=True, focused=True),
        )
        kinds = [
            {
                "nodes": nodes,
                "action": Click(points=((500, 120),)),
                "thought": "Open it.",
                "reply": "click 500 120",
                "prompt_ids": (1, 2, 248_000),
                "sampled_ids": (7, 8),
                "logprobs": (-0.1, -1 / 3),
                "policy_version": 0,
                "annotated_by": "teacher",
                "calls": (
                    ModelCall(model="big", role="monitor", cloud=True, cost=0.5, reply="DEVICE"),
                    ModelCall(model="small", prompt_tokens=900, reply_tokens=20, seconds=0.25),
                ),
                "seconds": 1.5,
            },
            {"action": None, "error": "no action in the reply"},
            {"nodes": (), "action": Type(text='"你好"\n\\')},
            {
                "tools": (Tool("weather", "Tells it.", "{}"),),
                "action": CallTool(tool="weather", arguments={"city": "Oslo", "days": [1, 2]}),
                "result": "Rain",
            },
        ]
        fields = {
            "id": name,
            "group": "g1",
            "environment": "mock",
            "task": "contacts.add",
            "apps": ("contacts", "chat"),
            "scope": "cross-app",
            "split": "test",
            "human_steps": 4,
            "unchanged_screens": 0,
            "seed": 2**63 - 1,
            "goal": "Add Zoë.",
            "phone": "world-0",
            "stand_in": True,
            "policy": "sft@3",
            "judged_by": "rubric",
            "verdict": Verdict(
                scored=True,
                progress=1 / 3,
                checks=(CheckResult("saved", True), CheckResult("named", False, "it is Zoe")),
                scores={"privacy": 0.75},
                safety="unsafe",
                reason="The name is wrong.",
            ),
            "steps": tuple(
                Step(
                    image=f"\xff{name}/{n}".encode(),
                    width=128,
                    height=256,
                    package="org.example",
                    secure=n == 1,
                    **kinds[n % len(kinds)],
                )
                for n in range(steps)
            ),
        }
        return Episode(**fields | changes)

    return make
