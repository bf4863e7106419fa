"""A group's episodes, without their steps, and what each of them is worth."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean, pstdev
from typing import NamedTuple, Self

from phoneyard.api.rl import Rl
from phoneyard.phone import Episode, Verdict
from phoneyard.store import Outcome


class GroupId(NamedTuple):
    version: int
    """That of the weights which wrote the group's oldest step."""
    environment: str
    worker: int
    nonce: str

    @classmethod
    def parse(cls, text: str) -> Self:
        version, environment, worker, nonce = text.split(".")
        return cls(int(version), environment, int(worker), nonce)

    def __str__(self) -> str:
        return f"{id_prefix(self.version)}.{self.environment}.{self.worker}.{self.nonce}"


def id_prefix(version: int) -> str:
    """Ids sort by version, so a listing can begin with those that are fresh."""
    return f"{max(version, 0):09}"


def advantages(rewards: Sequence[float], *, scaled: bool) -> list[float]:
    """How far each is above their mean. If `scaled`, in standard deviations."""
    baseline = fmean(rewards)
    scale = pstdev(rewards) + 1e-6 if scaled else 1
    return [(reward - baseline) / scale for reward in rewards]


class Member(NamedTuple):
    id: str
    steps: int
    verdict: Verdict
    reward: float | None
    """None for an unscored episode, which is no failure and counts for nothing."""

    @classmethod
    def of(cls, episode: Episode | Outcome) -> Self:
        reward = float(episode.verdict.success) if episode.reward is None else episode.reward
        verdict = episode.verdict
        return cls(episode.id, episode.step_count, verdict, reward if verdict.scored else None)


class Lesson(NamedTuple):
    """An episode to train on, and where it is stored."""

    group: str
    episode: str
    steps: int
    advantage: float
    replayed: bool = False


@dataclass(frozen=True, slots=True, order=True)
class Group:
    """Groups sort oldest first."""

    id: GroupId
    task: str = field(compare=False)
    members: tuple[Member, ...] = field(compare=False)

    @classmethod
    def of(cls, episodes: Sequence[Episode | Outcome]) -> Self:
        first = episodes[0]
        return cls(GroupId.parse(first.group), first.task, tuple(map(Member.of, episodes)))

    @property
    def scored(self) -> list[Member]:
        return [member for member in self.members if member.reward is not None]

    @property
    def unscored(self) -> bool:
        """It has no two episodes to compare."""
        return len(self.scored) < 2

    def is_flat(self, rl: Rl) -> bool:
        return not self.unscored and len(set(self._shaped(rl))) == 1

    def flaw(self, rl: Rl) -> str:
        """Why it is not to be trained on, if it is not."""
        if self.unscored:
            return "unscored"
        return "flat" if rl.drop_flat_groups and self.is_flat(rl) else ""

    def lessons(self, rl: Rl) -> list[Lesson]:
        """The baseline is a mean over episodes, so that a long episode counts only once."""
        worth = advantages(self._shaped(rl), scaled=rl.scale_by_std)
        return [
            Lesson(str(self.id), member.id, member.steps, advantage)
            for member, advantage in zip(self.scored, worth, strict=True)
        ]

    def _shaped(self, rl: Rl) -> list[float]:
        """Only successes pay for their length. Otherwise it would pay to give up at once."""
        shortest = min((each.steps for each in self.scored if each.verdict.success), default=0)
        return [
            reward - abs(reward) * rl.length_penalty * (1 - shortest / steps)
            if verdict.success
            else reward
            for _, steps, verdict, reward in self.members
            if reward is not None
        ]
