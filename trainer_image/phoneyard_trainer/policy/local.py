"""A policy that runs the model in this process, on whatever prompts are waiting."""

import asyncio
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from phoneyard.store import Manifest
from phoneyard_trainer.dialects import Prompt
from phoneyard_trainer.model.model import Model
from phoneyard_trainer.policy.policy import Sample


class LocalPolicy:
    def __init__(
        self,
        model: Model,
        download: Callable[[Manifest, Path], Path],
        *,
        version: int,
        temperature: float,
        max_tokens: int,
        batch_size: int,
    ) -> None:
        self._model = model
        self._download = download
        self._version = version
        self._temperature = temperature
        self._max_tokens = max_tokens
        self._batch_size = batch_size
        self._waiting: list[tuple[Prompt, asyncio.Future[Sample]]] = []
        self._turn = asyncio.Lock()
        # malloc keeps a heap for each thread, as large as the largest batch that it has run.
        self._thread = ThreadPoolExecutor(1)

    async def sample(self, prompt: Prompt) -> Sample:
        answer: asyncio.Future[Sample] = asyncio.get_running_loop().create_future()
        self._waiting.append((prompt, answer))
        # Whoever gets the model answers all who are waiting, so batches grow with the load.
        # Most callers find their answer ready when their own turn comes.
        async with self._turn:
            while not answer.done():
                await self._answer_waiting()
        return answer.result()

    async def follow(self, head: Manifest) -> None:
        load = self._model.load_adapter if head.is_adapter else self._model.load_weights
        with tempfile.TemporaryDirectory() as scratch:
            folder = await asyncio.to_thread(self._download, head, Path(scratch))
            async with self._turn:
                await asyncio.wrap_future(self._thread.submit(load, folder))
                self._version = head.update

    async def _answer_waiting(self) -> None:
        batch = self._waiting[: self._batch_size]
        answering = self._thread.submit(
            self._model.sample,
            [prompt for prompt, _ in batch],
            temperature=self._temperature,
            max_tokens=self._max_tokens,
        )
        samples = await asyncio.wrap_future(answering)
        # Removed only now, so that if this caller is cancelled the next one takes the batch over.
        del self._waiting[: len(batch)]
        for (_, answer), sample in zip(batch, samples, strict=True):
            answer.set_result(replace(sample, version=self._version))
