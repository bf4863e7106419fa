"""docs/troubleshooting.md explains every reason that a pool or a stage can give."""

import re

from support.pages import ROOT

SOURCES = ("operator/phoneyard/controllers", "trainer_image/phoneyard_trainer")
REASON = re.compile(r'(?:reason=|Blocked\(|_about\()\s*"([A-Z][A-Za-z]+)"')


def test_every_reason_in_the_source_has_a_row():
    files = (file for folder in SOURCES for file in (ROOT / folder).rglob("*.py"))
    given = {reason for file in files for reason in REASON.findall(file.read_text())}
    rows = re.findall(r"^\| (.*?) \|", (ROOT / "docs/troubleshooting.md").read_text(), re.MULTILINE)
    assert {"PoolNotFound", "ModelNotFound", "LeasesTooShort"} <= given
    assert given - set(re.findall(r"`(\w+)`", " ".join(rows))) == set()
