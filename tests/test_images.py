"""What can be checked of the images without building them, which `make e2e` does."""

import os
import re
import sys
from pathlib import Path

import pytest
from support.cluster import run

ROOT = Path(__file__).parents[1]


def test_the_image_has_the_minio_of_the_local_cluster():
    version = re.search(r"MINIO_VERSION=(\S+)", (ROOT / "operator/Dockerfile.minio").read_text())[1]
    assert f'"minio-server={version}"' in (ROOT / "operator/phoneyard/local/tools.py").read_text()


def test_an_extras_requirements_include_those_of_the_extras_that_it_names(monkeypatch):
    monkeypatch.chdir(ROOT)
    lines = run([sys.executable, "scripts/requirements.py", "operator"]).splitlines()
    names = {re.match(r"[\w-]+", line)[0] for line in lines}
    assert {"hatchling", "grpcio", "kopf", "pyarrow"} <= names
    assert not {"phoneyard", "torch"} & names


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"IMAGES": "operator wrold"}, "no image 'wrold'"),
        ({"PUSH": "true"}, "needs a REGISTRY"),
        ({"PUSH": "yes"}, "true or false"),
        ({"BUILDER": "missing"}, "needs a running Docker, or buildah"),
        ({"WHEELS": "/missing"}, "not a folder of wheels"),
    ],
)
def test_a_wrong_variable_is_refused_before_anything_is_built(variables, message):
    env = {"PATH": os.environ["PATH"], "BUILDER": "echo"} | variables
    done = run([ROOT / "scripts/images.sh"], env=env, check=False)
    assert done.returncode == 1
    assert message in done.stderr
    assert not done.stdout
