import asyncio
import json

import pytest
from support.trainer import CPU, episode, screenshot

from phoneyard.errors import PhoneyardError
from phoneyard.phone import Finish, Step
from phoneyard_trainer.data.importing import Import
from phoneyard_trainer.data.sources import Lessons
from phoneyard_trainer.learn.ranks import Ranks
from phoneyard_trainer.stages import training
from phoneyard_trainer.stages.epochs import open_data
from phoneyard_trainer.stages.sft import sft


def import_chats(lab, folder, count):
    (folder / "a.png").write_bytes(screenshot())
    kinds = [
        {"instruction": "<image>Open Alice", "images": ["a.png"]},
        {"instruction": "Open Alice"},
        {"instruction": "<image>", "history": [["<image>", "wait"]], "images": ["a.png"] * 2},
    ]
    (folder / "a.json").write_text(json.dumps([k | {"output": "done"} for k in kinds[:count]]))
    Import(path=folder / "a.json", format="alpaca").run(lab.run.datasets, "chats")


def store_demos(lab, *actions):
    steps = [Step(image=screenshot(), width=64, height=128, package="", action=a) for a in actions]
    lab.run.stage("demos").write_shard("s", [episode(steps)])


async def context_of(lab, *data, **fields):
    return await lab.context({"name": "sft", "sft": {"data": data, **fields}}, "learner")


async def test_sft_mixes_a_data_set_with_a_stage_and_counts_what_it_skips(lab, tmp_path):
    import_chats(lab, tmp_path, 3)
    store_demos(lab, None, Finish())
    context = await context_of(
        lab, {"dataset": "chats"}, {"stage": "demos", "weight": 2}, batchSize=4
    )
    await sft(context, context.plan.stage.sft, Ranks(CPU))
    assert (context.folder.head().update, context.folder.head().rows) == (2, 8)
    assert [row["skipped_steps"] for row in context.folder.metrics()] == [1, 1]


async def test_a_batch_with_nothing_to_learn_makes_no_update(lab, monkeypatch):
    monkeypatch.setattr(training.Training, "is_due", lambda self: True)
    store_demos(lab, None, None)
    context = await context_of(lab, {"stage": "demos"}, batchSize=1)
    with pytest.raises(PhoneyardError, match="compact can write none of the first 2 steps"):
        await sft(context, context.plan.stage.sft, Ranks(CPU))
    store_demos(lab, None, Finish(), None, None, Finish(), None, None)
    await sft(context, context.plan.stage.sft, Ranks(CPU))
    assert [(m.update, m.final) for m in context.folder.manifests()] == [(1, False), (2, True)]


async def test_a_stage_waits_for_its_data_set_and_then_keeps_to_that_version(lab, tmp_path):
    context = await context_of(lab, {"dataset": "chats"})
    (data,) = context.plan.stage.sft.data
    opening = asyncio.create_task(open_data(context, data, Lessons(context.dialect), Ranks(CPU)))
    async with asyncio.timeout(30):
        while not (problem := (await lab.progress(context, "learner")).problem):
            assert not opening.done()
    assert problem.reason == "DatasetNotFound"
    import_chats(lab, tmp_path, 1)
    assert len(await opening) == 1
    import_chats(lab, tmp_path, 2)
    assert len(await open_data(context, data, Lessons(context.dialect), Ranks(CPU))) == 1
    await lab.replace_config_map(context)
    assert len(await open_data(context, data, Lessons(context.dialect), Ranks(CPU))) == 1
