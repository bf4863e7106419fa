"""The real API server accepts every example, and every whole resource that a page shows."""

import re

import pytest
from support.pages import PAGES, ROOT, blocks
from support.resources import install_crds

MANIFESTS = {file.name: file.read_text() for file in sorted(ROOT.glob("examples/**/*.yaml"))} | {
    f"{page.name}-{number}": block
    for page in PAGES
    for number, block in enumerate(blocks(page, "yaml"), 1)
}
WHOLE = {name: text for name, text in MANIFESTS.items() if re.search(r"^kind:", text, re.MULTILINE)}


@pytest.fixture(scope="module")
def dry_run(control_plane):
    install_crds(control_plane)
    create = ("create", "--dry-run=server", "--validate=strict", "-f", "-")
    return lambda text: control_plane.kubectl(*create, input=text, check=False)


@pytest.mark.parametrize("name", WHOLE)
def test_the_server_accepts_it(dry_run, name):
    done = dry_run(WHOLE[name])
    assert done.returncode == 0, done.stderr


def test_a_misspelt_field_in_a_page_would_be_noticed(dry_run):
    done = dry_run(WHOLE["quickstart.md-1"].replace("phonesPerReplica", "phonesPerPod"))
    assert 'unknown field "spec.world.phonesPerPod"' in done.stderr
