"""The criteria that a judge has written for goals whose tasks have none."""

import hashlib
import json
from collections.abc import Sequence

from phoneyard.store.folder import Folder
from phoneyard.store.versions import Record


class _Rubric(Record):
    judge: str
    goal: str
    criteria: tuple[str, ...]


class RubricFolder(Folder):
    def rubric(self, judge: str, goal: str) -> tuple[str, ...] | None:
        found = self._record_if_any(_Rubric, self._rubric_key(judge, goal))
        return found.criteria if found else None

    def propose_rubric(self, judge: str, goal: str, criteria: Sequence[str]) -> tuple[str, ...]:
        """Returns those that stand: another worker may have been quicker.

        S3 cannot refuse a second write, so two that come within one round trip both succeed.
        """
        if earlier := self.rubric(judge, goal):
            return earlier
        rubric = _Rubric(judge=judge, goal=goal, criteria=tuple(criteria))
        self._bucket.put(self._rubric_key(judge, goal), rubric.encode())
        return rubric.criteria

    def _rubric_key(self, judge: str, goal: str) -> str:
        digest = hashlib.sha256(json.dumps([judge, goal]).encode()).hexdigest()[:32]
        return f"{self._path}/rubrics/{digest}.json"
