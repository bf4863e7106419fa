"""From a recording as it was read to an app's folder, with its report."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from phoneyard.report.tables import printable
from phoneyard_world.builder.build import build
from phoneyard_world.builder.built import Built
from phoneyard_world.builder.fidelity import Player, Tally, render_page
from phoneyard_world.builder.private import without_private_text
from phoneyard_world.builder.recording import Recording
from phoneyard_world.builder.sources import with_trees_only
from phoneyard_world.builder.vision import Vision

REPORT = "fidelity/index.html"
"""In a folder of its own, which `kubectl create configmap --from-file` passes over."""

_SUMMARY = """Built {id} in {folder}: {pages} pages from {screens:,} screens, in {bytes:,} bytes.
Templates: {templates} proved, {droppedTemplates} left out.
Transitions: {replayed:,} of {transitions:,} replay.
Of those that change the page: {pageChangesReplayed:,} of {pageChanges:,}.
Controls never used: {unusedControls:,}.
Report: {report}"""


@dataclass(frozen=True, slots=True)
class Conversion:
    built: Built
    screens: int
    tally: Tally
    """Of the recorded steps that stayed in the app."""
    skipped: Mapping[str, int]

    def figures(self) -> dict[str, Any]:
        built = self.built
        return {
            "id": built.id,
            "package": built.package,
            "bytes": sum(map(len, built.files.values())),
            "screens": self.screens,
            "pages": len(built.pages),
            "templates": len(built.tasks),
            "droppedTemplates": len(built.dropped),
            "transitions": self.tally.transitions,
            "replayed": self.tally.replayed,
            "pageChanges": self.tally.page_changes,
            "pageChangesReplayed": self.tally.page_changes_replayed,
            "unusedControls": sum(len(page.unused) for page in built.pages),
            "skipped": self.skipped,
        }

    def text(self, folder: Path) -> str:
        skipped = (f"Skipped {reason}: {count:,}" for reason, count in self.skipped.items())
        summary = _SUMMARY.format(**self.figures(), folder=folder, report=folder / REPORT)
        return "\n".join(map(printable, [*skipped, *summary.splitlines()]))


def convert(recording: Recording, folder: Path, vision: Vision | None = None) -> Conversion:
    if vision:
        recording = vision.with_elements(recording)
    # After the model has read its screens, since they have private text too.
    recording = without_private_text(with_trees_only(recording))
    built = build(recording, vision)
    if vision:
        unfit = {f"a model's {what} that did not fit": n for what, n in (+vision.refused).items()}
        recording = replace(recording, skipped={**recording.skipped, **unfit})
    for name, content in built.files.items():
        (folder / name).write_bytes(content)
    player = Player(recording, built, folder)
    transitions = player.transitions()
    page = render_page(recording, built, player, transitions)
    (folder / REPORT).parent.mkdir()
    (folder / REPORT).write_text(page, encoding="utf-8")
    return Conversion(built, len(recording.screens), Tally.of(transitions), recording.skipped)
