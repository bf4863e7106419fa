import asyncio

import pytest
from aiohttp import web
from support.chat import refusal, stand_in_model

from phoneyard.endpoint import Api, Chat, EndpointError, EndpointRefused, chat, message


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(chat, "FIRST_PAUSE_SECONDS", 0)


async def ask(api, *parts, timeout=30):
    async with Chat(api, timeout=timeout, concurrency=4) as client:
        return (await client.complete([message("user", parts)], temperature=0, max_tokens=9)).text


async def test_text_and_images_arrive_in_order_with_the_key():
    async with stand_in_model(lambda _: "你好", key="k") as model:
        assert await ask(Api(f"{model.url}/", "m", "k"), b"\x89PNG.", "and", b"\xff\xd8") == "你好"
    (asked,) = model.asked
    assert (asked.body["model"], asked.images) == ("m", [b"\x89PNG.", b"\xff\xd8"])
    kinds = [part.get("image_url", {}).get("url", "")[:15] for part in asked.parts]
    assert kinds == ["data:image/png;", "", "data:image/jpeg"]


async def test_a_busy_api_is_tried_again():
    replies = iter([refusal(429, "slow down"), refusal(503, "later"), "fine"])
    async with stand_in_model(lambda _: next(replies)) as model:
        assert await ask(Api(model.url, "m"), "hi") == "fine"


async def test_the_pause_that_an_api_asks_for_is_kept_within_a_limit(monkeypatch):
    pauses, sleep = [], asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: (pauses.append(seconds), sleep(0))[1])
    replies = iter([*(refusal(429, "", **{"Retry-After": s}) for s in ("7", "9999")), "fine"])
    async with stand_in_model(lambda _: next(replies)) as model:
        await ask(Api(model.url, "m"), "hi")
    assert list(filter(None, pauses)) == [7, chat.LONGEST_PAUSE_SECONDS]


async def test_a_wrong_key_is_refused_and_never_repeated():
    async with stand_in_model(str, key="right") as model:
        with pytest.raises(EndpointRefused, match=r"401.*Incorrect API key") as caught:
            await ask(Api(model.url, "m", "secret-word"), "hi")
    assert "secret-word" not in str(caught.value)


async def test_a_silent_api_runs_out_of_time():
    over = asyncio.Event()
    async with stand_in_model(lambda _: over.wait()) as model:
        with pytest.raises(EndpointError, match=r"did not answer in 0\.02 s"):
            await ask(Api(model.url, "m"), "hi", timeout=0.02)
        over.set()


async def test_a_retry_can_go_to_another_server():
    async with stand_in_model(lambda _: refusal(502, "")) as bad, stand_in_model(str) as good:
        urls = iter([bad.url, good.url])

        async def locate():
            return Api(next(urls), "m")

        await ask(locate, "hi")
    assert (len(bad.asked), len(good.asked)) == (1, 1)


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (lambda: web.Response(text="<html>Log in</html>"), "no chat completion"),
        (lambda: web.Response(body=bytes(chat.MAX_REPLY_BYTES + 1)), "more than 4 MiB"),
        (lambda: refusal(307, "", Location="/v1/chat/completions"), "answered 307"),
    ],
)
async def test_what_is_no_completion_is_refused_at_once(response, cause):
    async with stand_in_model(lambda _: response()) as model:
        with pytest.raises(EndpointRefused, match=cause):
            await ask(Api(model.url, "m"), "hi")
    assert len(model.asked) == 1


@pytest.mark.parametrize(
    ("reply", "text"),
    [
        ({"content": None, "reasoning": "all of it"}, "all of it"),
        ({"content": None, "reasoning_content": "all of it"}, "all of it"),
        ({"content": "half \ud83d"}, "half ?"),
    ],
)
async def test_a_reply_is_always_text_that_can_be_stored(reply, text):
    async with stand_in_model(lambda _: reply) as model:
        assert await ask(Api(model.url, "m"), "hi") == text
