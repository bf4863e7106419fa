"""A reward that the user wrote: a function of a task and an episode."""

import asyncio
import inspect
import logging
import math
import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from numbers import Real
from typing import Any

from phoneyard.phone import Episode, Verdict
from phoneyard.tasks import Task
from phoneyard_trainer.reward.reward import unscored

DEADLINE_SECONDS = 600
MAX_CALLS = 32

log = logging.getLogger(__name__)


class Plugin:
    def __init__(self, name: str, function: Callable[[Task, Episode], Any]) -> None:
        """The function, plain or async, returns a number, a `Verdict`, or None for no reward."""
        self._name = name
        self._function = function
        self._places = asyncio.Semaphore(MAX_CALLS)

    async def score(self, task: Task, episode: Episode) -> Episode:
        verdict = episode.verdict
        if not verdict.scored and verdict.rubric is None:
            return episode
        try:
            async with self._places, asyncio.timeout(DEADLINE_SECONDS):
                result = await asyncio.wrap_future(self._start(task, episode))
                result = await result if inspect.isawaitable(result) else result
        except Exception as error:
            log.exception("%s failed on episode %s", self._name, episode.id)
            return unscored(episode, f"{self._name} raised {error!r}")
        if isinstance(result, Verdict):
            return replace(episode, verdict=result, judged_by=self._name)
        if not isinstance(result, Real) or not math.isfinite(result):
            return unscored(episode, f"{self._name} returned {result!r:.100}")
        # A number shapes training. Success stays the checks' to say, wherever they can say it.
        reward = float(result)
        if verdict.scored:
            return replace(episode, reward=reward)
        judged = Verdict(scored=True, success=reward >= 1, progress=min(max(reward, 0), 1))
        verdict = judged.with_conduct_of(verdict)
        return replace(episode, verdict=verdict, judged_by=self._name, reward=reward)

    def _start(self, task: Task, episode: Episode) -> Future[Any]:
        """In asyncio's threads, slow calls would hold up the store, and a hung one the exit."""
        result: Future[Any] = Future()
        result.set_running_or_notify_cancel()

        def call() -> None:
            try:
                result.set_result(self._function(task, episode))
            except Exception as error:
                result.set_exception(error)

        threading.Thread(target=call, daemon=True).start()
        return result
