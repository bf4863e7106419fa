"""What RL remembers from one update to the next: the curriculum, and successes to replay.

It is kept in each manifest's `state`, where workers read it and a restarted learner finds it.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pydantic import BaseModel

from phoneyard.api.rl import Curriculum, Replay, Rl
from phoneyard.tasks import Task
from phoneyard_trainer.learn.groups import Group, GroupId, Lesson
from phoneyard_trainer.learn.schedule import Batch


class _Streak(NamedTuple):
    flat_groups: int = 0
    rests_until: int = 0


class _Kept(NamedTuple):
    lesson: Lesson
    uses: int = 0


class Memory(BaseModel):
    streaks: dict[str, dict[str, _Streak]] = {}
    """By environment and task, for the tasks whose last group was flat."""
    successes: dict[str, list[_Kept]] = {}
    """By environment."""

    def playable(self, environment: str, tasks: Sequence[Task], version: int) -> Sequence[Task]:
        """Those that are not resting, or all of them if all are."""
        resting = self._resting(environment, version)
        return [task for task in tasks if task.id not in resting] or tasks

    def count_resting(self, version: int) -> int:
        return sum(len(self._resting(environment, version)) for environment in self.streaks)

    def advance(self, rl: Rl, batch: Batch, version: int) -> list[Lesson]:
        """Take in the batch for the weights of `version`, and give what to replay with it."""
        if rl.curriculum:
            for group in batch.fresh:
                self._note(rl.curriculum, group, group.is_flat(rl), version)
        else:
            self.streaks = {}
        if not rl.replay:
            self.successes = {}
            return []
        fresh = Counter(group.id.environment for group in batch.used for _ in group.scored)
        replayed = []
        for name in fresh:
            replayed += self._draw(rl.replay, name, int(rl.replay.share * fresh[name]), version)
        for group in batch.used:
            self._keep(rl.replay, group, group.lessons(rl))
        return replayed

    def _resting(self, environment: str, version: int) -> set[str]:
        streaks = self.streaks.get(environment, {})
        return {task for task, streak in streaks.items() if version < streak.rests_until}

    def _note(self, curriculum: Curriculum, group: Group, flat: bool, version: int) -> None:
        streaks = self.streaks.setdefault(group.id.environment, {})
        count, until = streaks.pop(group.task, _Streak())
        if not flat:
            return
        # A group that was begun before the rest did must not lengthen it.
        if version >= until and (count := count + 1) >= curriculum.patience:
            until = version + 1 + curriculum.cooldown_updates * 2 ** (count - curriculum.patience)
        streaks[group.task] = _Streak(count, until)

    def _draw(self, replay: Replay, environment: str, count: int, version: int) -> list[Lesson]:
        young = [
            kept
            for kept in self.successes.get(environment, [])
            if version - GroupId.parse(kept.lesson.group).version <= replay.max_staleness
        ]
        drawn = [_Kept(lesson, uses + 1) for lesson, uses in young[:count]]
        self.successes[environment] = [k for k in drawn + young[count:] if k.uses < replay.max_uses]
        return [kept.lesson._replace(replayed=True) for kept in drawn]

    def _keep(self, replay: Replay, group: Group, lessons: Sequence[Lesson]) -> None:
        won = {member.id for member in group.scored if member.verdict.success}
        new = [_Kept(each) for each in lessons if each.episode in won and each.advantage > 0]
        kept = new + self.successes[group.id.environment]
        kept.sort(key=lambda each: -each.lesson.advantage)
        self.successes[group.id.environment] = kept[: replay.capacity]
