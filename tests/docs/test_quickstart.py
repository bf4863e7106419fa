"""docs/quickstart.md works as it is written, from the install on."""

import re
import shutil

import pytest
from PIL import Image
from support.cluster import Cluster
from support.pages import ROOT, follow


@pytest.mark.slow
@pytest.mark.timeout(1800)
def test_a_newcomer_leases_a_phone_and_trains_an_agent(tmp_path):
    clone = shutil.copytree(ROOT, tmp_path / "clone", ignore=shutil.ignore_patterns(".*", "build"))
    cluster = Cluster(tmp_path / "home")
    # The pinned versions, so that another project's release cannot fail the test.
    env = cluster.env | {"PIP_CONSTRAINT": "constraints.txt"}
    try:
        printed = follow(clone / "docs/quickstart.md", clone, env, timeout=1700)
    finally:
        cluster.phoneyard("down")
        shutil.rmtree(clone / ".venv", ignore_errors=True)

    assert "success: True" in printed
    assert Image.open(clone / "screen.jpg").size == (540, 1200)
    success = dict(re.findall(r"^compare +(\w+) +mock +([\d.]+)%", printed, re.MULTILINE))
    assert float(success["initial"]) < 50 < float(success["sft"]), printed
