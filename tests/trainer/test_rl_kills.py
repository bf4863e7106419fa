"""An `rl` stage whose pods are real processes, and are killed."""

import asyncio
from collections import Counter
from contextlib import ExitStack

import pytest
from support.pods import pod_process
from support.waiting import eventually

from phoneyard.api.plan import PLAN_VARIABLE


@pytest.mark.slow
@pytest.mark.timeout(400)
async def test_killing_learner_and_worker_loses_no_stored_episode_and_trains_none_twice(lab, store):
    await lab.coin_pool("mock")
    spec = {"mix": {"mock": 1}, "updates": 9, "groupsPerUpdate": 2, "groupSize": 2}
    spec |= {"replay": {"share": 0.5}, "curriculum": {}, "averageOver": "Episodes"}
    plan = (await lab.context({"name": "rl", "rl": spec})).plan
    folder = store.run(plan.namespace, plan.run, plan.uid).stage("rl")
    env = store.storage.to_env() | {PLAN_VARIABLE: plan.model_dump_json()}

    def start(role):
        return stack.enter_context(pod_process(role, env))

    def reach(update):
        eventually(lambda: (head := folder.head()) and head.update >= update, timeout=150)

    def run_with_kills():
        learner, worker = start("learn"), start("rollout")
        reach(1)
        learner.kill()
        learner = start("learn")
        reach(folder.head().update + 1)
        worker.kill()
        stored = folder.shards()
        for pod in (start("rollout"), learner):
            pod.join(200)
            assert pod.exitcode == 0
        return stored

    with ExitStack() as stack:
        stored_before = await asyncio.to_thread(run_with_kills)

    manifests = folder.manifests()
    used = Counter(id for manifest in manifests for id in manifest.used)
    assert len({manifest.epoch for manifest in manifests}) == 2
    assert (len(used), used.total()) == (18, 18)
    assert set(stored_before) < set(used)
    assert all(len(folder.read_shard(id)) == 2 for id in used)
    # Only the first update has nothing to replay, so the restarted learner remembered.
    assert [row["episodes_replayed"] for row in folder.metrics()] == [0] + [2] * 8
    assert manifests[-1].rows == 18 * 2 + 8 * 2
