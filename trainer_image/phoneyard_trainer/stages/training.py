"""One start of a learner: it takes an epoch, resumes from the head, and commits checkpoints.

Every rank makes every call.
"""

import gc
import tempfile
import time
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import Any, Self

from phoneyard.api.learning import Learning
from phoneyard.api.offline import OfflineRl
from phoneyard.api.rl import Rl
from phoneyard.errors import PhoneyardError
from phoneyard.store import Manifest
from phoneyard.store.manifest import LEARNER_FOLDER, checkpoint_key
from phoneyard_trainer.learn.learner import Learner
from phoneyard_trainer.learn.ranks import Ranks
from phoneyard_trainer.stages import checkpoints
from phoneyard_trainer.stages.checkpoints import Weights
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.tracking import Trackers
from phoneyard_trainer.stages.weights import open_for_learning

CHECKPOINT_SECONDS = 60
CHECKPOINT_SHARE = 0.05
"""Of the time. A large model's checkpoints are further apart, so that they take no more."""


class Training:
    def __init__(
        self,
        context: Context,
        ranks: Ranks,
        spec: Learning,
        learner: Learner,
        epoch: int,
        head: Manifest | None,
        base: str,
    ) -> None:
        self.learner = learner
        self.head = head
        """The checkpoint that this start resumed from."""
        self.update = head.update if head else 0
        """How many updates the weights have had in this stage."""
        self.rows = head.rows if head else 0
        """How many rows those were made from."""
        self._context = context
        self._ranks = ranks
        self._spec = spec
        self._epoch = epoch
        self._base = base
        self._parent = head.key if head else ""
        self._metrics: list[dict[str, float]] = []
        self._trackers = Trackers(context) if ranks.leads else None
        self._due = time.monotonic() + CHECKPOINT_SECONDS

    @classmethod
    async def start(cls, context: Context, ranks: Ranks, spec: Learning) -> Self | None:
        """None when the stage has already ended."""
        plan = context.plan
        # Ranks that exited at once would use up the Job's retries early in an outage.
        claim = partial(context.reporter.when_possible, partial(_claim, context))
        epoch, head = await ranks.await_leader(claim)
        if head and (head.start, head.model) != (plan.start, plan.model.name):
            raise PhoneyardError(
                f"the stage began from {head.start} of {head.model}, and can go on from no other; "
                "undo the edit, or give the stage a new name"
            )
        if head and head.final:
            return None
        if head and head.update and head.dialect != context.dialect.name:
            raise PhoneyardError(
                f"the stage has trained in the dialect {head.dialect}, and can go on in no other; "
                "undo the edit, or give the stage a new name"
            )
        if ranks.device.type == "cuda":
            # An earlier start in this process may still fill the GPU: FSDP's objects form cycles.
            gc.collect()
        locate = partial(context.reporter.in_thread, checkpoints.locate, context, plan.start)
        base = head.base if head else await ranks.await_leader(locate)
        with tempfile.TemporaryDirectory() as scratch:
            learner = await _open_learner(context, ranks, spec, head, base, Path(scratch))
        return cls(context, ranks, spec, learner, epoch, head, base)

    def count_update(self, rows: int, metrics: dict[str, float]) -> None:
        """`rows` are those of all ranks."""
        self.update += 1
        self.rows += rows
        self._metrics.append({**metrics, "update": self.update})

    def add_metrics(self, metrics: dict[str, float]) -> None:
        """Of the weights as they are now, which may have had no update."""
        row = self._metrics.pop() if self._metrics else {"update": self.update}
        self._metrics.append(row | metrics)

    def is_due(self) -> bool:
        """It is time for a checkpoint, or another stage names this update."""
        named = self.update in self._context.reporter.named_updates
        return self._ranks.from_leader(named or time.monotonic() > self._due)

    async def commit(self, **fields: Any) -> None:
        """The leader's `fields` go into the manifest. It waits out an outage of the store."""
        began = time.monotonic()
        ranks, folder, reporter = self._ranks, self._context.folder, self._context.reporter
        key = checkpoint_key(self._epoch, self.update)
        final: bool = ranks.from_leader(fields.get("final", False))
        with tempfile.TemporaryDirectory() as name:
            scratch = Path(name)
            self.learner.save(scratch, final=final)
            own = () if ranks.leads else await reporter.in_thread(folder.upload, key, scratch)
            parts = ranks.gather(own)
            if ranks.leads:
                # Metrics go first: a resumed learner writes them again, but never fills a gap.
                await reporter.in_thread(folder.write_metrics, self._epoch, self._metrics)
                files = tuple(file for part in parts for file in part)
                manifest = self._manifest(files=files, **fields)
                await reporter.in_thread(folder.commit, manifest, scratch)
                prune = partial(folder.prune, spare=reporter.named_updates)
                await reporter.in_thread(prune, self._spec.keep_checkpoints)
        if self._trackers:
            self._trackers.log(self._metrics, last=final)
        self._parent, self._metrics = key, []
        self._due = began + max(CHECKPOINT_SECONDS, (time.monotonic() - began) / CHECKPOINT_SHARE)

    def _manifest(self, **fields: Any) -> Manifest:
        return Manifest(
            epoch=self._epoch,
            update=self.update,
            rows=self.rows,
            start=self._context.plan.start,
            base=self._base,
            parent=self._parent,
            model=self._context.plan.model.name,
            dialect=self._context.dialect.name,
            metrics=self._metrics[-1] if self._metrics else {},
            **fields,
        )


async def _claim(context: Context) -> tuple[int, Manifest | None]:
    head = context.folder.head()
    epoch = await context.reporter.take_epoch(above=head.epoch if head else 0)
    # Read after the claim, the head is at most one behind an earlier learner's last checkpoint,
    # so that learner's pruning spares it.
    context.folder.claim(epoch)
    return epoch, context.folder.head()


async def _open_learner(
    context: Context, ranks: Ranks, spec: Learning, head: Manifest | None, base: str, scratch: Path
) -> Learner:
    async def once_a_pod(fetch: Callable[[], Weights]) -> Weights:
        fetched = await context.reporter.in_thread(fetch) if ranks.leads_pod else None
        return ranks.from_pod_leader(fetched)

    fetch_start = partial(checkpoints.fetch, context, context.plan.start, scratch / "start", base)
    if head:
        weights = await once_a_pod(
            partial(checkpoints.fetch_manifest, context, context.folder, head, scratch / "head")
        )
    else:
        weights = await once_a_pod(fetch_start)
    weights.check(context)
    model = open_for_learning(context, weights, spec.lora, resumes=head is not None)
    reference = None
    if isinstance(spec, Rl | OfflineRl) and spec.kl:
        reference = open_for_learning(context, await once_a_pod(fetch_start) if head else weights)
    learner = Learner(model, ranks, spec, context.plan.trainer, reference)
    if head:
        await context.reporter.when_possible(partial(_resume, context, learner, head, scratch))
    # The pod's other ranks read from its leader's scratch folder.
    ranks.gather(None)
    return learner


async def _resume(context: Context, learner: Learner, head: Manifest, scratch: Path) -> None:
    """Not in a thread, because each thread has a current GPU of its own."""

    def fetch(names: Collection[str]) -> None:
        wanted = {f"{LEARNER_FOLDER}/{name}" for name in names}
        files = tuple(file for file in head.files if file.name in wanted)
        context.folder.download(head.model_copy(update={"files": files}), scratch)

    learner.resume(scratch / LEARNER_FOLDER, fetch)
