"""docs/quickstart.md works as it is written, from its first command after the install."""

import re

import pytest
from PIL import Image
from support.cluster import Cluster
from support.pages import ROOT, follow


@pytest.mark.slow
@pytest.mark.timeout(900)
def test_a_newcomer_leases_a_phone_and_trains_an_agent(tmp_path):
    cluster = Cluster(tmp_path / "home")
    try:
        printed = follow(ROOT / "docs/quickstart.md", tmp_path, cluster.env, timeout=800)
    finally:
        cluster.phoneyard("down")

    assert "success: True" in printed
    assert Image.open(tmp_path / "screen.jpg").size == (540, 1200)
    success = dict(re.findall(r"^compare +(\w+) +mock +([\d.]+)%", printed, re.MULTILINE))
    assert float(success["initial"]) < 50 < float(success["sft"]), printed
