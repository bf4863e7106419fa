"""Proves by playing that a task template is sound."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from phoneyard.errors import PhoneyardError
from phoneyard.phone import Finish, ImageSpec, Phone, Verdict
from phoneyard.tasks import Task

_THUMBNAIL = ImageSpec(size=(48, 96))


@dataclass(frozen=True, slots=True)
class Failure:
    task: str
    seed: int
    problem: str


def prove(phone: Phone, tasks: Iterable[Task], seeds: int) -> Iterator[Failure]:
    for task in tasks:
        for seed in range(seeds):
            try:
                _play(phone, task, seed)
            except PhoneyardError as error:
                yield Failure(task.id, seed, str(error))


def _play(phone: Phone, task: Task, seed: int) -> None:
    seen = phone.reset(task, seed, image=_THUMBNAIL)
    _expect(phone.verify(), False, "it is solved at the start")
    while not seen.done:
        if seen.truncated:
            raise PhoneyardError(f"the reference takes more than {task.max_steps} steps")
        seen = phone.step(phone.reference(), image=_THUMBNAIL)
        if seen.error:
            raise PhoneyardError(f"a step of the reference failed: {seen.error}")
    _expect(phone.verify(), True, "the reference does not solve it")
    phone.reset(task, seed, image=_THUMBNAIL)
    _expect(phone.verify(), False, "it is still solved after a reset")
    phone.step(Finish(), image=_THUMBNAIL)
    _expect(phone.verify(), False, "finishing at once solves it")


def _expect(verdict: Verdict, success: bool, otherwise: str) -> None:
    if not verdict.scored:
        raise PhoneyardError(verdict.reason)
    if verdict.success != success:
        raise PhoneyardError(f"{otherwise} ({verdict.reason})" if verdict.reason else otherwise)
