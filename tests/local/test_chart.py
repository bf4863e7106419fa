"""The chart, and its way into the wheel."""

import sys
import zipfile
from pathlib import Path

import yaml
from support.cluster import run

from phoneyard.local.tools import kubernetes_program

ROOT = Path(__file__).parents[2]
CHART = ROOT / "charts" / "phoneyard"


def helm(*args):
    return run([kubernetes_program("helm"), *args])


def test_the_chart_lints():
    assert "0 chart(s) failed" in helm("lint", "--strict", CHART)


def test_the_chart_holds_the_generated_definitions_and_keeps_them():
    rendered = [each for each in yaml.safe_load_all(helm("template", CHART)) if each]
    definitions = [each for each in rendered if each["kind"] == "CustomResourceDefinition"]
    generated = [yaml.safe_load(file.read_text()) for file in sorted(ROOT.glob("crds/*.yaml"))]
    assert [each["spec"] for each in definitions] == [each["spec"] for each in generated]
    policies = [each["metadata"]["annotations"]["helm.sh/resource-policy"] for each in definitions]
    assert policies == ["keep"] * len(generated)


def test_one_value_moves_every_image():
    text = helm("template", CHART, "--set=images.registry=lab.example/ai,crds.install=false")
    images = [line for line in text.splitlines() if "image:" in line or "-image=" in line]
    assert len(images) == 5
    assert all("lab.example/ai/phoneyard-" in line for line in images)


def test_a_wheel_built_from_the_sdist_holds_the_same_chart(tmp_path):
    run([sys.executable, "-m", "build", "--outdir", tmp_path, ROOT])
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
    assert helm("template", tmp_path / "phoneyard/local/chart") == helm("template", CHART)
