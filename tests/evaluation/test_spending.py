import asyncio
import time
from email.utils import formatdate

import pytest
from aiohttp import web
from support.chat import stand_in_model
from support.waiting import eventually

from phoneyard.api.endpoint import Price
from phoneyard.endpoint import Api, Budget, Chat, CostLimitReached, EndpointError, chat, message
from phoneyard.endpoint.responses import read_failure
from phoneyard.store import stage_in
from phoneyard_trainer.evaluation import ledger

CUT = {"content": "half a", "finish": "length"}


async def ask(replies, budget=None):
    replies = iter(replies)
    async with stand_in_model(lambda _: next(replies)) as model:
        api = Api(model.url, "m", price=Price(prompt=1e6, reply=1e7))
        async with Chat(api, timeout=30, concurrency=1, budget=budget) as client:
            return await client.complete([message("user", ["hi"])], temperature=0, max_tokens=9)


async def test_a_reply_that_is_not_whole_is_asked_for_again_and_paid_for(monkeypatch):
    monkeypatch.setattr(chat, "FIRST_PAUSE_SECONDS", 0)
    torn = web.Response(text='{"choices": [{"mess')
    reply = await ask([CUT, {"content": ""}, torn, "one two three"])
    assert (reply.text, reply.finish_reason) == ("one two three", "stop")
    assert (reply.usage.prompt_tokens, reply.usage.reply_tokens, reply.usage.cost) == (3, 5, 53)


async def test_tries_are_bounded_and_all_count_against_the_budget():
    budget = Budget()
    with pytest.raises(EndpointError, match=r"cut short \(length\)"):
        await ask([CUT] * chat.TRIES, budget)
    assert budget.spent == 21 * chat.TRIES
    with pytest.raises(CostLimitReached, match="have cost 42, and the cost limit is 30"):
        await ask([CUT] * chat.TRIES, Budget(30))


@pytest.mark.parametrize(
    ("header", "pause"),
    [(formatdate(1030, usegmt=True), 30), (formatdate(0), 0), ("1.5", 1.5), ("soon", None)],
)
def test_retry_after_is_seconds_or_a_date(monkeypatch, header, pause):
    monkeypatch.setattr(time, "time", lambda: 1000)
    assert read_failure(Api("http://127.0.0.1", "m"), 429, header, "").pause == pause


async def test_workers_and_their_restarts_share_one_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(ledger, "SYNC_SECONDS", 0.01)
    folder = stage_in(tmp_path)
    async with ledger.keep_ledger(folder, 10, worker=0) as first:
        first.spent += 3
        async with ledger.keep_ledger(folder, None, worker=1) as second:
            second.spent += 7
        await asyncio.to_thread(eventually, lambda: first.spent == 10)
        with pytest.raises(CostLimitReached):
            first.check()
    async with ledger.keep_ledger(folder, 20, worker=0) as again:
        assert again.spent == 10
        again.spent += 1
    assert folder.spent() == {0: 4, 1: 7}
