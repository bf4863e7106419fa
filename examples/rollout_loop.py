"""Rollouts for a trainer of your own, in several processes, with only Phoneyard's base install.

    kubectl apply -f examples/pool.yaml
    python examples/rollout_loop.py --pool world --phones 4 --episodes 32

This process holds the lease, and the others play episodes on pickled copies of its phones.
"""

import argparse
import multiprocessing
import random
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass
from queue import SimpleQueue
from threading import Thread

from phoneyard import Client, Lease, LeasedPhone, LeaseLost, Observation, PhoneLost, Verdict

PATIENCE = 24 * 3600
"""Seconds to wait for a phone. One long wait keeps its place in the queue, and retries do not."""


@dataclass(frozen=True)
class Trajectory:
    seed: int
    task: str
    phone: str
    steps: list[tuple[Observation, dict[str, object]]]
    verdict: Verdict


def policy(seen: Observation, rng: random.Random) -> dict[str, object]:
    """Put your model here, and show it `seen.goal` and `seen.image`. This one taps anywhere."""
    return {"name": "click", "arguments": {"points": [[rng.randrange(1000), rng.randrange(1000)]]}}


def play(phone: LeasedPhone, seed: int) -> Trajectory:
    rng = random.Random(seed)
    task = rng.choice(phone.tasks())
    seen, steps = phone.reset(task, seed), []
    while not (seen.done or seen.truncated):
        action = policy(seen, rng)
        steps.append((seen, action))
        seen = phone.step(action)
    return Trajectory(seed, task.id, phone.id, steps, phone.verify())


def rollouts(lease: Lease, processes: Executor, episodes: int) -> Iterator[Trajectory]:
    """Each seed once, in the order in which they finish."""
    seeds: SimpleQueue[int] = SimpleQueue()
    finished: SimpleQueue[Trajectory | Exception] = SimpleQueue()

    def use_while_we_may(phone: LeasedPhone) -> None:
        # A notice says that someone needs the phone more, and gives time to end the episode.
        while not phone.notice:
            seed = seeds.get()
            try:
                finished.put(processes.submit(play, phone, seed).result())
            except (LeaseLost, PhoneLost):
                seeds.put(seed)  # It was not the policy's fault, so it is played again.
                return

    def keep_busy(phone: LeasedPhone) -> None:
        try:
            while True:
                use_while_we_may(phone)
                phone = lease.replace(phone, timeout=PATIENCE)
        except Exception as error:
            finished.put(error)

    for seed in range(episodes):
        seeds.put(seed)
    for phone in lease.phones:
        # Daemons, so that a phone that is still lent out does not hold up the end.
        Thread(target=keep_busy, args=[phone], daemon=True).start()
    for _ in range(episodes):
        if isinstance(result := finished.get(), Exception):
            raise result
        yield result


def main(pool: str, phones: int, episodes: int) -> None:
    # gRPC does not survive a fork.
    spawn = multiprocessing.get_context("spawn")
    with (
        Client.connect() as farm,
        farm.lease(
            pool=pool, count=phones, timeout=PATIENCE, priority=-10, preemptible=True, grace=120
        ) as lease,
        ProcessPoolExecutor(phones, spawn) as processes,
    ):
        for each in rollouts(lease, processes, episodes):
            # Train on each.steps here. An unscored episode has no reward, which is not a 0.
            reward = float(each.verdict.success) if each.verdict.scored else None
            print(each.seed, each.phone, each.task, len(each.steps), reward, flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Play episodes on the phones of a pool.")
    parser.add_argument("--pool", required=True)
    parser.add_argument("--phones", type=int, default=4)
    parser.add_argument("--episodes", type=int, default=32)
    main(**vars(parser.parse_args()))
