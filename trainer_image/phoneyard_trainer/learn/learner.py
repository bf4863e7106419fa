"""Makes one update from a batch, alone or as one rank of many. Every rank makes every call."""

import math
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

import torch
from torch import Tensor

from phoneyard.api.learning import Learning, Trainer
from phoneyard.api.offline import OfflineRl
from phoneyard.errors import PhoneyardError
from phoneyard.store.manifest import LEARNER_FOLDER
from phoneyard_trainer.dialects import Prompt
from phoneyard_trainer.learn import sharding
from phoneyard_trainer.learn.losses import Objective, Target
from phoneyard_trainer.learn.optimizers import make_optimizers
from phoneyard_trainer.learn.packing import micro_batches
from phoneyard_trainer.learn.ranks import Ranks
from phoneyard_trainer.learn.state import Fetch, load_state, save_state
from phoneyard_trainer.model.model import Model, Scored

Row = TypeVar("Row")

MAX_GRADIENT_NORM = 1.0


class Learner:
    def __init__(
        self,
        model: Model,
        ranks: Ranks,
        spec: Learning,
        trainer: Trainer,
        reference: Model | None = None,
    ) -> None:
        """The models are on the CPU. `reference` has the weights that a KL term stays near."""
        self.model = model
        self._reference = reference
        self._ranks = ranks
        self._trainer = trainer
        self._dtype: torch.dtype = getattr(torch, trainer.dtype)
        self._copy = None
        if isinstance(spec, OfflineRl) and trainer.shards:
            self._copy = sharding.whole_copy(model, ranks, self._dtype)
        if spec.freeze_vision:
            sharding.freeze_vision(model)
        if trainer.recomputes:
            sharding.recompute_activations(model)
        if reference:
            reference.network.requires_grad_(False)
        if trainer.shards:
            for each in filter(None, (model, reference)):
                sharding.shard(each, ranks, self._dtype)
        self._weights: dict[str, Tensor] = dict(model.network.named_parameters())
        self._trained = {name: x for name, x in self._weights.items() if x.requires_grad}
        self._optimizers = make_optimizers(model.network, spec.optimizer)

    def update(
        self, objective: Objective[Row], rows: Sequence[Row], learning_rate: float
    ) -> dict[str, float]:
        """Each rank passes its own rows, and gets the means over all. No rows change nothing."""
        metrics = self.backward(objective, rows)
        if not metrics:
            return metrics
        norm = torch.nn.utils.clip_grad_norm_(self._trained.values(), MAX_GRADIENT_NORM)
        metrics["gradient_norm"] = float(sharding.whole(norm))
        if not math.isfinite(metrics["loss"] + metrics["gradient_norm"]):
            raise PhoneyardError("the loss or its gradient is not finite; try a lower learningRate")
        self._step(learning_rate)
        return metrics

    def backward(self, objective: Objective[Row], rows: Sequence[Row]) -> dict[str, float]:
        """Leave the gradient of the mean loss over all ranks' tokens."""
        gradients = self._zero_gradients()
        targets = [objective.target(self.model, row) for row in rows]
        counted = iter(self.model.encoder.lengths([x.prompt for x in targets if not x.prompt_ids]))
        lengths = [(len(x.prompt_ids) or next(counted)) + len(x.reply_ids) for x in targets]
        batches = micro_batches(
            lengths,
            max_rows=self._trainer.micro_batch_size,
            max_tokens=self._trainer.micro_batch_tokens,
        )
        passes = max(self._ranks.gather(len(batches))) if self._trainer.shards else len(batches)
        parts = []
        for batch in batches:
            scores = self._score([targets[index] for index in batch], objective.temperature)
            sums = objective([rows[index] for index in batch], *scores)
            torch.autograd.backward(sums["loss"].total)
            parts += [(name, x.total.item(), x.weight.item()) for name, x in sums.items()]
        # Sharded ranks meet in every layer, so one that has run out of rows must keep coming.
        for _ in range(passes - len(batches)):
            scored, _ = self._score([Target(Prompt((".",)), self.model.reply_ids(""))], 1.0)
            torch.autograd.backward(0 * scored.logprobs_BR.sum())
        if not self._trainer.shards:
            self._ranks.sum_in_place(gradients)

        totals: defaultdict[str, float] = defaultdict(float)
        weights: defaultdict[str, float] = defaultdict(float)
        everyones = self._ranks.gather((parts, sum(lengths)))
        for name, total, weight in (part for parts, _ in everyones for part in parts):
            totals[name] += total
            weights[name] += weight
        if not weights["loss"]:
            return {}
        # FSDP has averaged over the ranks, where their sum is wanted.
        divisor = weights["loss"] / (self._ranks.count if self._trainer.shards else 1)
        for gradient in gradients:
            gradient /= divisor
        means = {name: totals[name] / weight for name, weight in weights.items() if weight}
        return {**means, "tokens": sum(tokens for _, tokens in everyones)}

    @torch.no_grad()
    def sampler(self) -> Model:
        """The current weights, whole on this rank, since ranks cannot write replies in step."""
        if self._copy is None:
            return self.model
        for name, weight in self._trained.items():
            self._copy.network.get_parameter(name).copy_(sharding.whole(weight.to(self._dtype)))
        return self._copy

    def save(self, folder: Path, *, final: bool = False) -> None:
        """The leader's folder gets what a policy needs, and each rank's its part of the state."""
        folder.mkdir(exist_ok=True)
        adapter = self.model.adapter
        weights = {}
        for name, weight in (self._trained if adapter and not final else self._weights).items():
            # An adapter is small, and is kept exact.
            weight = sharding.whole(weight.detach() if adapter else weight.detach().to(self._dtype))
            if not weight.sum().isfinite():
                raise PhoneyardError(f"{name} is not finite; try a lower learningRate")
            if self._ranks.leads:
                weights[name] = weight.cpu()
        if self._ranks.leads:
            if adapter and not final:
                adapter.save(weights, folder)
            else:
                self.model.save(folder, adapter.merged(weights) if adapter else weights)
        writers = self._ranks.count if self._trainer.shards else 1
        if not final and self._ranks.rank < writers:
            save_state(self._state(), folder / LEARNER_FOLDER, self._ranks.rank, writers)

    def resume(self, folder: Path, fetch: Fetch) -> None:
        """Take up the state of the checkpoint that the model was loaded from.

        If `fetch` fails, this rank can try again alone: only the first try needs the others.
        """
        if not any(optimizer.state for optimizer in self._optimizers.values()):
            # Optimizers make their state at their first step.
            self._zero_gradients()
            self._step(0.0)
        for optimizer in self._optimizers.values():
            for slots in optimizer.state.values():
                for slot in slots.values():
                    slot.zero_()
        load_state(self._state(), folder, fetch)

    def _score(self, targets: list[Target], temperature: float) -> tuple[Scored, Scored | None]:
        prompts, replies, stored = zip(*targets, strict=True)
        asked = (prompts, replies, temperature, stored if all(stored) else None)
        reference = self._reference.score(*asked) if self._reference else None
        return self.model.score(*asked), reference

    def _zero_gradients(self) -> list[Tensor]:
        """Zeros and not None, since a batch without images leaves the vision tower out."""
        gradients = []
        for weight in self._trained.values():
            weight.grad = torch.zeros_like(weight)
            gradients.append(weight.grad)
        return gradients

    def _step(self, learning_rate: float) -> None:
        for optimizer in self._optimizers.values():
            for group in optimizer.param_groups:
                group["lr"] = learning_rate
            optimizer.step()

    def _state(self) -> dict[str, Tensor]:
        """What the weights that a policy gets do not tell."""
        state = {
            f"{kind}/{name}/{slot}": value
            for kind, optimizer in self._optimizers.items()
            for name, weight in self._trained.items()
            for slot, value in optimizer.state.get(weight, {}).items()
        }
        if self._dtype != torch.float32 and not self.model.adapter:
            state |= {f"exact/{name}": weight.detach() for name, weight in self._trained.items()}
        return state
