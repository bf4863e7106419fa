"""A learner that answers recorded steps itself. Every rank makes every call, on its own steps."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from statistics import fmean

import torch

from phoneyard.api.offline import OfflineRl
from phoneyard_trainer.data.questions import Question
from phoneyard_trainer.data.rows import Experience
from phoneyard_trainer.dialects import Dialect
from phoneyard_trainer.learn.groups import advantages
from phoneyard_trainer.learn.learner import Learner
from phoneyard_trainer.learn.losses import Grpo
from phoneyard_trainer.learn.ranks import Ranks
from phoneyard_trainer.policy.policy import Sample
from phoneyard_trainer.reward.steps import StepReward, step_reward


class Practice:
    def __init__(
        self, learner: Learner, spec: OfflineRl, dialect: Dialect, ranks: Ranks, batch_size: int
    ) -> None:
        self._learner, self._spec, self._dialect = learner, spec, dialect
        self._ranks, self._batch_size = ranks, batch_size
        # The weights that learn from a reply have just written it, so there is nothing to clip.
        self._objective = Grpo(
            spec.temperature, clip_low=1, clip_high=math.inf, max_weight=None, kl=spec.kl
        )

    def update(self, questions: Sequence[Question], seed: int) -> dict[str, float]:
        spec = self._spec
        torch.manual_seed(seed)
        asked = (question for question in questions for _ in range(spec.group_size))
        answers = self._answer(asked, spec.temperature)
        rows, flat = [], []
        earned: list[StepReward] = []
        for question in questions:
            samples, rewards = zip(*islice(answers, spec.group_size), strict=True)
            totals = [sum(reward) for reward in rewards]
            earned += rewards
            flat.append(len(set(totals)) == 1)
            if spec.kl or not flat[-1]:
                rows += [
                    Experience(question.prompt, s.prompt_ids, s.sampled_ids, s.logprobs, advantage)
                    for s, advantage in zip(samples, advantages(totals, scaled=True), strict=True)
                ]
        earned = [reward for part in self._ranks.gather(earned) for reward in part]
        return self._learner.update(self._objective, rows, spec.learning_rate) | {
            "reward": fmean(map(sum, earned)),
            "reward/accuracy": fmean(reward.accuracy for reward in earned),
            "reward/format": fmean(reward.format for reward in earned),
            "flat_groups": fmean(each for part in self._ranks.gather(flat) for each in part),
        }

    def examine(self, questions: Iterable[Question]) -> list[float]:
        """The accuracy of the likeliest reply to each step, of all ranks."""
        own = [reward.accuracy for _, reward in self._answer(questions, temperature=0)]
        return [accuracy for part in self._ranks.gather(own) for accuracy in part]

    def _answer(
        self, questions: Iterable[Question], temperature: float
    ) -> Iterator[tuple[Sample, StepReward]]:
        # Not in the generator: a rank that has no questions must still give its shards.
        model, left, dialect = self._learner.sampler(), iter(questions), self._dialect

        def answers() -> Iterator[tuple[Sample, StepReward]]:
            while batch := list(islice(left, self._batch_size)):
                prompts = [question.prompt for question in batch]
                samples = model.sample(
                    prompts, temperature=temperature, max_tokens=dialect.max_reply_tokens
                )
                for asked, sample in zip(batch, samples, strict=True):
                    yield sample, step_reward(sample.text, asked.reply, asked.screen, dialect)

        return answers()
