"""What a later release wrote is refused by name, and is neither skipped nor overwritten."""

import json
import shutil

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from compatibility import stored
from compatibility.installation import files_in, installed
from compatibility.release import Release
from support.farm import on_loop

from phoneyard import PhoneyardError
from phoneyard.local.home import Home
from phoneyard.store import FORMAT_VERSION, NewerFormat
from phoneyard_trainer.stages import pod
from phoneyard_world import World

NEWER = FORMAT_VERSION + 1
REFUSAL = "newer format version.*upgrade Phoneyard"
LATEST = Release.all()[-1]


def newer(path):
    """With nothing left in it that this version knows, but where the version stands."""
    if path.endswith(".json"):
        return json.dumps({"formatVersion": NEWER}).encode()
    sink = pa.BufferOutputStream()
    metadata = {"phoneyard.format_version": str(NEWER)}
    pq.write_table(pa.table({"new": [1]}).replace_schema_metadata(metadata), sink)
    return sink.getvalue().to_pybytes()


def versioned(place):
    """All but empty marks, and checkpoints' files, for which their manifests stand."""
    files = files_in(LATEST.folder / "store" / place)
    return {path: each for path, each in files.items() if each and "/checkpoints/" not in path}


@pytest.fixture(scope="module")
def site(control_plane, storage):
    with installed(LATEST, control_plane, storage) as site:
        site.restore()
        yield site


def test_each_kind_of_object_is_refused(site):
    kinds = {path.split("/")[1]: ("run", path) for path in reversed(versioned("run"))}
    kinds["dataset.json"] = "datasets", "imported/1/dataset.json"
    assert len(kinds) >= 10
    for place, path in kinds.values():
        content = versioned(place)[path]
        site.objects[place].write({path: newer(path)})
        with pytest.raises(NewerFormat, match=f"/{path} has the {REFUSAL}"):
            stored.read(site)
        site.objects[place].write({path: content})


@pytest.fixture(scope="module", params=["objects", "marks"])
def later(request, site):
    """Either every object says that it is newer, or only each folder's mark does."""
    for place in ("run", "datasets"):
        objects = versioned(place)
        if request.param == "objects":
            site.objects[place].write({path: newer(path) for path in objects})
        else:
            folders = {path.split("/episodes/")[0] for path in objects if "/episodes/" in path}
            folders |= {"sft"} if place == "run" else {"recorded/1"}
            site.objects[place].write(objects | {f"{f}/_format.{NEWER}": b"" for f in folders})
    return site


@pytest.mark.parametrize(
    "command",
    [
        "report frozen",
        "checkpoints frozen",
        "datasets",
        "export frozen -o {out}",
        "export frozen --stage demos -o {out}",
        "export dataset:imported -o {out}",
        "import imported {stage} --format parquet",
        "eval --checkpoint run:frozen/sft --pool world -o {out}",
        "world build run:frozen/demos -o {out}",
    ],
)
def test_each_verb_refuses(later, command, tmp_path):
    places = {"out": tmp_path / "out", "stage": LATEST.folder / "store/run/demos"}
    with pytest.raises(PhoneyardError, match=REFUSAL):
        later.phoneyard(*(word.format(**places) for word in command.split()))


def test_each_page_refuses(later):
    (shard, *_) = (LATEST.folder / "store/run/demos/episodes").iterdir()
    pages = ["runs/frozen", "runs/frozen/curves", "runs/frozen/evaluation", "datasets"]
    pages += ["episodes?run=frozen&stage=demos", f"episodes/run/frozen/demos/{shard.stem}/0"]
    begun = [{"name": each.name, "state": "Running"} for each in later.resource.spec.stages]
    later.lab.set_status(later.resource.model_dump(), {"stages": begun})
    with later.lab.dashboard() as dashboard:
        silent = [p for p in pages if b"has the newer format version" not in dashboard.get(p).data]
    assert silent == []


def test_each_pod_fails_for_good_and_changes_nothing(later):
    before = later.objects["run"].read()
    for stage, key, role in [
        ("demos", "worker-0", "rollout"),
        ("sft", "learner", "learn"),
        ("compare", "worker-0", "rollout"),
        ("rl", "learner", "learn"),
        ("rl", "worker-0", "rollout"),
    ]:
        assert not on_loop(pod.run(later.context(stage, key), role))
        problem = json.loads(later.config_map(stage)[key])["problem"]
        assert (problem["reason"], problem["fatal"]) == ("NewerFormat", True)
    assert later.objects["run"].read() == before


@pytest.mark.parametrize(
    "command",
    [
        "import other {folder} --format parquet --skip-bad 9",
        "eval --checkpoint s3://models/mini --dialect compact --pool world -o {folder}",
        "world build {folder} -o {folder}-app",
    ],
)
def test_a_local_folder_with_one_newer_shard_is_refused(site, command, tmp_path):
    folder = shutil.copytree(LATEST.folder / "store/run/demos", tmp_path / "results")
    (folder / "episodes/z.parquet").write_bytes(newer("z.parquet"))
    with pytest.raises(PhoneyardError, match=REFUSAL):
        site.phoneyard(*(word.format(folder=folder) for word in command.split()))


def test_a_newer_app_is_refused(tmp_path):
    app = shutil.copytree(LATEST.written / "apps/notes", tmp_path / "notes") / "app.yaml"
    app.write_text(app.read_text().replace("format: 1", "format: 2\nnew: true"))
    with pytest.raises(PhoneyardError, match=REFUSAL):
        World(app.parent)


def test_a_newer_local_cluster_is_refused(tmp_path):
    (tmp_path / "state.json").write_text('{"format_version": 2, "ports": []}')
    with pytest.raises(PhoneyardError, match=REFUSAL):
        Home(tmp_path).load()
