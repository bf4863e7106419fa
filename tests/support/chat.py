"""A stand-in for a hosted model, which speaks the chat completions API as OpenAI documents it."""

import base64
import inspect
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from aiohttp import web
from aiohttp.test_utils import TestServer


@dataclass
class Asked:
    body: dict

    @property
    def parts(self):
        return [part for message in self.body["messages"] for part in message["content"]]

    @property
    def text(self):
        return "\n".join(part["text"] for part in self.parts if part["type"] == "text")

    @property
    def images(self):
        urls = [part["image_url"]["url"] for part in self.parts if part["type"] == "image_url"]
        return [base64.b64decode(url.partition(";base64,")[2]) for url in urls]


@dataclass
class StandInModel:
    url: str = ""
    asked: list[Asked] = field(default_factory=list)


def refusal(status, text, **headers):
    error = {"message": text, "type": "invalid_request_error", "param": None, "code": None}
    return web.json_response({"error": error}, status=status, headers=headers)


@asynccontextmanager
async def stand_in_model(answer, *, key=""):
    """`answer` takes an `Asked`, and gives text, a whole message, or a response.

    A message's `finish` becomes the choice's `finish_reason`. A token is a word.
    """
    model = StandInModel()

    async def complete(request):
        given = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if given != key:
            return refusal(401, f"Incorrect API key provided: {given}")
        model.asked.append(asked := Asked(await request.json()))
        reply = answer(asked)
        reply = await reply if inspect.isawaitable(reply) else reply
        if isinstance(reply, web.Response):
            return reply
        message = {"role": "assistant"} | (reply if isinstance(reply, dict) else {"content": reply})
        choice = {"index": 0, "message": message, "finish_reason": message.pop("finish", "stop")}
        prompt, written = len(asked.text.split()), len(str(message["content"]).split())
        usage = {"prompt_tokens": prompt, "completion_tokens": written}
        usage["total_tokens"] = prompt + written
        return web.json_response({"object": "chat.completion", "choices": [choice], "usage": usage})

    app = web.Application(client_max_size=64 << 20)
    app.router.add_post("/v1/chat/completions", complete)
    async with TestServer(app, host="127.0.0.1") as server:
        model.url = str(server.make_url("/v1"))
        yield model
