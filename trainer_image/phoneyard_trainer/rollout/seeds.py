"""Seeds for evaluation and seeds for training, which never meet."""

import random
from collections.abc import Sequence

from phoneyard.tasks import Task

FIRST_TRAINING_SEED = 1_000_000


def training_seed(rng: random.Random) -> int:
    return rng.randrange(FIRST_TRAINING_SEED, 2**62)


def training_cases(tasks: Sequence[Task], count: int, rng: random.Random) -> list[tuple[Task, int]]:
    return [(tasks[number % len(tasks)], training_seed(rng)) for number in range(count)]


def evaluation_cases(
    tasks: Sequence[Task], repeats: int, limit: int | None
) -> list[tuple[Task, int]]:
    """The same for every checkpoint and every run. A limit is spread evenly over the templates."""
    count = min(len(tasks) * repeats, limit or FIRST_TRAINING_SEED, FIRST_TRAINING_SEED)
    return [(tasks[seed % len(tasks)], seed) for seed in range(count)]
