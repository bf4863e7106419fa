"""What people have said of a stage's episodes, and the verdicts that follow from it."""

import secrets
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime

from pydantic import Field

from phoneyard.api.evaluation import PEOPLE, Review
from phoneyard.phone import Verdict
from phoneyard.store.folder import Folder
from phoneyard.store.index import episode_key
from phoneyard.store.memo import FORGETFUL, Memo
from phoneyard.store.shards import Outcome
from phoneyard.store.versions import Record

MAX_NOTE_LENGTH = 2000


class Label(Record):
    steps_file: str
    episode_id: str
    reviewer: str
    success: bool | None
    """None takes the reviewer's earlier label back."""
    note: str = Field(default="", max_length=MAX_NOTE_LENGTH)
    blind: bool = True
    """False if it was given on a page that names the checkpoint."""
    created_at: datetime = Field(default_factory=lambda: datetime.now(UTC))
    judged_by: str = ""
    judge_success: bool | None = None
    """The episode's stored verdict, so that agreement can be worked out from labels alone."""

    @classmethod
    def of(
        cls,
        outcome: Outcome,
        reviewer: str,
        success: bool | None,
        note: str = "",
        blind: bool = True,
    ) -> "Label":
        return cls(
            steps_file=outcome.steps_file,
            episode_id=outcome.id,
            reviewer=reviewer,
            success=success,
            note=note,
            blind=blind,
            judged_by=outcome.judged_by,
            judge_success=outcome.verdict.success if outcome.verdict.scored else None,
        )

    @property
    def key(self) -> int:
        return episode_key(self.steps_file, self.episode_id)


Labels = Mapping[int, Sequence[Label]]
"""By the key of the episode, each reviewer's last label, unless it was taken back."""


class LabelFolder(Folder):
    def write_label(self, label: Label) -> None:
        """Each is an object of its own, so reviewers overwrite nothing, and the history stays."""
        key = f"{self._path}/labels/{label.key:016x}.{secrets.token_hex(8)}.json"
        self._bucket.put(key, label.encode())

    def labels(self, keys: Sequence[int] | None = None, memo: Memo = FORGETFUL) -> Labels:
        """Of these episodes, or of all."""
        folder = f"{self._path}/labels"
        wanted = None if keys is None else tuple(f"{key:016x}." for key in keys)
        prefix = wanted[0] if wanted and len(wanted) == 1 else ""
        names = self._bucket.names(folder, prefix=prefix)
        paths = [f"{folder}/{name}" for name in names if wanted is None or name.startswith(wanted)]
        found = {path: memo.recall((self._bucket, path)) for path in paths}
        unread = [path for path in paths if found[path] is None]
        for path, label in zip(unread, self._records(Label, unread), strict=True):
            found[path] = label
            memo.keep((self._bucket, path), label, 2000 + 4 * len(label.note))
        return _standing(found.values())


def decision(labels: Sequence[Label], votes: int = 1) -> bool | None:
    """The majority's. None while there are fewer labels than `votes`, or a tie."""
    lead = sum(1 if label.success else -1 for label in labels)
    return lead > 0 if lead and len(labels) >= votes else None


def reviewed(outcomes: Iterable[Outcome], labels: Labels, review: Review | None) -> list[Outcome]:
    """With the verdicts of people, where `review` makes them the judge."""
    return [
        _by_people(each, labels.get(each.key, ()), review.votes)
        if review and each.step_count and review.covers(each.environment)
        else each
        for each in outcomes
    ]


def both_verdicts(labels: Labels, votes: int = 1) -> Iterator[tuple[str, bool, bool]]:
    """The judge, its verdict and that of people, for each episode that has both."""
    for own in labels.values():
        if (theirs := decision(own, votes)) is not None and own[0].judge_success is not None:
            yield own[0].judged_by, own[0].judge_success, theirs


def _by_people(outcome: Outcome, labels: Sequence[Label], votes: int) -> Outcome:
    if (success := decision(labels, votes)) is None:
        awaited = Verdict(scored=False, reason="awaiting review")
        return replace(outcome, verdict=awaited, judged_by=PEOPLE)
    ayes = sum(bool(label.success) for label in labels)
    verdict = replace(
        outcome.verdict,
        scored=True,
        success=success,
        progress=outcome.verdict.progress if outcome.verdict.scored else float(success),
        reason=f"{ayes} of {len(labels)} labels say that it succeeded",
    )
    return replace(outcome, verdict=verdict, judged_by=PEOPLE)


def _standing(labels: Iterable[Label]) -> Labels:
    last = {(each.key, each.reviewer): each for each in sorted(labels, key=lambda e: e.created_at)}
    standing = defaultdict(list)
    for (key, _), label in last.items():
        if label.success is not None:
            standing[key].append(label)
    return dict(standing)
