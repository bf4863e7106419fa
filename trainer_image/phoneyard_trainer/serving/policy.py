"""A policy server: it serves what the stage's workers want, or what its learner last committed."""

import asyncio
import logging
import shutil
import tempfile
from contextlib import AbstractAsyncContextManager, suppress
from functools import partial
from pathlib import Path
from typing import NoReturn

from aiohttp import web
from pydantic import ValidationError

from phoneyard import kube
from phoneyard.api.inference import Vllm
from phoneyard.api.plan import WORKER_KEY
from phoneyard.errors import explain
from phoneyard.store import CheckpointPruned, Manifest, StoreUnreachable
from phoneyard_trainer.policy.wire import SAMPLE, SAMPLE_ROUTE, Ask, Status
from phoneyard_trainer.serving.front import open_front
from phoneyard_trainer.serving.sampler import Sampler, can_take, open_sampler
from phoneyard_trainer.stages import checkpoints
from phoneyard_trainer.stages.checkpoints import Weights
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.servers import progress_of

POLL_SECONDS = 0.5
WANTS_SECONDS = 2.0

log = logging.getLogger(__name__)


class PolicyServer:
    def __init__(self, context: Context, spec: Vllm) -> None:
        self._context = context
        self._spec = spec
        self._status = Status()

    async def run(self) -> NoReturn:
        """Each round is one start of vLLM."""
        serve = self._serve_learner if self._context.plan.stage.rl else self._serve_wanted
        while True:
            with tempfile.TemporaryDirectory() as scratch:
                await serve(Path(scratch))

    async def _serve_wanted(self, scratch: Path) -> None:
        """Checkpoints may be of different models, so each has a vLLM of its own."""
        name = (await self._wanted() or self._context.plan.stage.played_checkpoints)[0]
        weights = await asyncio.to_thread(checkpoints.fetch, self._context, name, scratch)
        self._status = Status(checkpoint=name)
        async with self._start(weights) as sampler, self._front(sampler):
            while True:
                await asyncio.sleep(WANTS_SECONDS)
                with suppress(kube.KubeError):
                    if (wanted := await self._wanted()) and name not in wanted:
                        return

    async def _wanted(self) -> list[str]:
        """First those that workers are playing, so that a replaced server strands no episode."""
        plan = self._context.plan
        order = plan.stage.played_checkpoints
        workers = await progress_of(self._context, WORKER_KEY, plan.rollout.workers)
        wants = [(bool(w.problem), order.index(w.wants)) for w in workers if w.wants in order]
        return [order[index] for _, index in sorted(wants)]

    async def _serve_learner(self, scratch: Path) -> None:
        head, weights = await self._context.reporter.in_thread(self._fetch_head, scratch / "first")
        self._status = Status(checkpoint=self._context.plan.start, head=head.key)
        async with self._start(weights) as sampler:
            catch_up = partial(self._catch_up, sampler, weights, scratch / "later")
            # The learner may have gone on while vLLM started.
            if not await catch_up():
                return
            async with self._front(sampler):
                while await catch_up():  # noqa: ASYNC110  The store can only be polled.
                    await asyncio.sleep(POLL_SECONDS)

    def _fetch_head(self, folder: Path) -> tuple[Manifest, Weights]:
        context = self._context
        # An earlier try may have left part of another checkpoint.
        shutil.rmtree(folder, ignore_errors=True)
        head = checkpoints.require_head(context)
        try:
            return head, checkpoints.fetch_manifest(context, context.folder, head, folder)
        except CheckpointPruned:
            if context.folder.head() == head:
                raise
        return self._fetch_head(folder)

    async def _catch_up(self, sampler: Sampler, first: Weights, scratch: Path) -> bool:
        """Returns False if the head is more than this start of vLLM can take up."""
        stage = self._context.folder
        # Replies go on from the weights at hand, until the next poll does better.
        with suppress(CheckpointPruned, StoreUnreachable):
            head = await asyncio.to_thread(stage.head)
            if head is None or head.key == self._status.head:
                return True
            if head.final:
                self._status = self._status.model_copy(update={"ended": True})
                return True
            if not can_take(first, head, self._spec):
                return False
            folder = await asyncio.to_thread(checkpoints.download, stage, head, scratch / head.key)
            await sampler.take(head, folder)
            self._status = self._status.model_copy(update={"head": head.key})
            log.info("serving update %d", head.update)
        # Also after a download that was cut short, or a slow replica would fill its disk with them.
        for old in set(scratch.glob("*")) - {scratch / str(self._status.head)}:  # noqa: ASYNC240
            await asyncio.to_thread(shutil.rmtree, old)
        return True

    def _start(self, weights: Weights) -> AbstractAsyncContextManager[Sampler]:
        weights.check(self._context)
        return open_sampler(weights, self._spec, self._context.plan.model.image_processor)

    def _front(self, sampler: Sampler) -> AbstractAsyncContextManager[None]:
        async def answer(request: web.Request) -> web.Response:
            try:
                ask = Ask.model_validate_json(await request.read())
            except ValidationError as error:
                raise web.HTTPBadRequest(text=explain(error)) from None
            if not self._status.offers(ask.checkpoint, ask.head):
                raise web.HTTPConflict(text="this server has other weights")
            return web.json_response(body=SAMPLE.dump_json(await sampler.sample(ask)))

        return open_front(self._context.reporter, lambda: self._status, SAMPLE_ROUTE, answer)
