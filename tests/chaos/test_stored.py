"""The checks of a stage's folder pass a sound one, and name what is wrong with each broken one."""

from dataclasses import replace

import pytest
from chaos.rules import NOT_LOST, NOT_TWICE, WHOLE
from chaos.stored import check_stage
from chaos.witnesses import fingerprint
from support.screens import step

from phoneyard.phone import Episode, Verdict
from phoneyard.store import Manifest, stage_in

EPISODE = Episode(
    **dict.fromkeys(("environment", "task", "goal", "phone", "policy"), "any"),
    id="g.0",
    group="g",
    seed=0,
    stand_in=False,
    steps=(step(),),
    verdict=Verdict(scored=True),
    reward=0.5,
)


class Story:
    """One group is stored and trained on, and the checkpoint is loaded."""

    def __init__(self, folder):
        self.folder, self.stage, self._weights = (
            folder / "rl",
            stage_in(folder / "rl"),
            folder / "w",
        )
        self._weights.mkdir()
        (self._weights / "weights").write_text("all of them")
        self.stage.write_shard("g", [EPISODE])
        manifest = self.commit(1, used=("g",))
        self.acknowledged = {EPISODE.id: fingerprint(EPISODE)}
        self.files = {file.name: file.sha256 for file in manifest.files}
        loaded = {"key": manifest.key, "listed": dict(self.files), "found": self.files}
        self._entries = [
            {"event": "stored", "stage": self.stage.uri, "episodes": self.acknowledged},
            {"event": "loaded", "stage": self.stage.uri, **loaded},
        ]

    def commit(self, update, **fields):
        manifest = Manifest(epoch=1, update=update, model="m", dialect="d", **fields)
        return self.stage.commit(manifest, self._weights)

    def violations(self):
        return check_stage(self.stage, self._entries)


def test_a_sound_stage_passes(tmp_path):
    assert Story(tmp_path).violations() == []


@pytest.mark.parametrize(
    ("harm", "rule", "detail"),
    [
        (lambda s: s.acknowledged.update(other="0"), NOT_LOST, "is not in the store"),
        (lambda s: s.stage.write_shard("g", [replace(EPISODE, reward=1)]), NOT_LOST, "has changed"),
        (lambda s: next(s.folder.glob("steps/g.*")).unlink(), NOT_LOST, "cannot be read"),
        (lambda s: s.commit(2, used=("h",)), NOT_LOST, "names group h"),
        (lambda s: s.stage.write_shard("again", [EPISODE]), NOT_TWICE, "stored 2 times"),
        (lambda s: s.commit(2, used=("g",)), NOT_TWICE, "trained on or dropped 2 times"),
        (lambda s: s.files.update(weights=None), WHOLE, "without its weights"),
        (lambda s: s.files.update(weights="0"), WHOLE, "with another weights"),
    ],
)
def test_harm_is_noticed(tmp_path, harm, rule, detail):
    harm(story := Story(tmp_path))
    violations = story.violations()
    assert {each.rule for each in violations} == {rule} and detail in violations[0].detail
