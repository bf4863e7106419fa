"""Two scripts that stand in for a small model and a cloud model, behind a chat completions API.

Each request is answered from its own text and screenshot. Neither script can reach a phone.
"""

import base64
import hashlib
import random
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.test_utils import TestServer

from phoneyard.phone import Action, ButtonPress, Click, ImageSpec, Observation
from phoneyard.tasks import Task
from phoneyard_trainer.dialects import Reply, get_dialect
from phoneyard_trainer.evaluation import oversight
from phoneyard_world import World

SCREEN = (360, 800)
IMAGE = ImageSpec((180, 400))
DIALECT = get_dialect("phonebuddy")


class Scripts:
    """Both know by heart which action the reference solutions take on which screenshot."""

    def __init__(
        self, world: World, cases: Iterable[tuple[Task, int]], slips: float, watch: int
    ) -> None:
        self._slips = slips
        self._watch = watch
        self._known: defaultdict[tuple[str, bytes], list[Action]] = defaultdict(list)
        phone = world.phone(*SCREEN)
        for task, seed in cases:
            seen = phone.reset(task, seed, image=IMAGE)
            while not (seen.done or seen.truncated):
                action = phone.reference()
                self._known[seen.goal, _digest(seen.image)].append(action)
                seen = phone.step(action, image=IMAGE)
        self._screen: Observation = seen

    def weak(self, goal: str, history: str, image: bytes) -> Action:
        """It taps at random on some of the screens that it knows, and on all the others."""
        rng = random.Random(goal.encode() + _digest(image))
        slips = rng.random() < self._slips
        known = self._recall(goal, history, image)
        if known and not slips:
            return known
        return Click(points=((rng.randrange(1000), rng.randrange(1000)),))

    def strong(self, goal: str, history: str, image: bytes) -> Action:
        """It goes back until it knows the screen. It cannot undo what a wrong tap has changed."""
        return self._recall(goal, history, image) or ButtonPress(type="back")

    def reply(self, model: str, texts: list[str], image: bytes) -> str:
        if texts[0] == oversight.PLANNER:
            tags = ("MONITORING START FROM", "MONITORING FREQUENCY")
            return "".join(f"<{tag}>{self._watch}</{tag}>" for tag in tags)
        if texts[0] == oversight.MONITOR:
            return "CLOUD" if _is_stuck(texts[1].splitlines()[1:]) else "DEVICE"
        if not image:
            return "OK"
        goal, _, history = texts[-1].removeprefix("# Instruction\n").partition("\n\n# History")
        action = (self.weak if model == "weak" else self.strong)(goal, history, image)
        return DIALECT.write(Reply(action, _mark(image)), self._screen)

    def _recall(self, goal: str, history: str, image: bytes) -> Action | None:
        """A solution can come by one screen twice. Its own notes tell a script which time it is."""
        actions = self._known.get((goal, _digest(image)))
        return actions[history.count(_mark(image)) % len(actions)] if actions else None


def _is_stuck(steps: list[str]) -> bool:
    """The last step left the screen as it was, or one action was taken three times."""
    actions = [step.partition(": ")[2] for step in steps]
    return actions[-1].endswith(oversight.UNCHANGED) or actions.count(actions[-1]) > 2


def _digest(image: bytes) -> bytes:
    return hashlib.sha256(image).digest()


def _mark(image: bytes) -> str:
    return f"On screen {_digest(image).hex()[:6]}."


@asynccontextmanager
async def serve(scripts: Scripts) -> AsyncIterator[str]:
    """Gives the API's URL. Its models are `weak` and `strong`."""

    async def complete(request: web.Request) -> web.Response:
        body = await request.json()
        parts = [part for message in body["messages"] for part in message["content"]]
        texts = [part["text"] for part in parts if part["type"] == "text"]
        urls = [part["image_url"]["url"] for part in parts if part["type"] == "image_url"]
        image = base64.b64decode(urls[0].partition(",")[2]) if urls else b""
        message = {"role": "assistant", "content": scripts.reply(body["model"], texts, image)}
        return web.json_response({"choices": [{"message": message, "finish_reason": "stop"}]})

    app = web.Application()
    app.router.add_post("/v1/chat/completions", complete)
    async with TestServer(app, host="127.0.0.1") as server:
        yield str(server.make_url("/v1"))
