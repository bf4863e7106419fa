"""The dashboard's live phone, through its socket as the page uses it, and through the page."""

import json
import time
from contextlib import asynccontextmanager, contextmanager
from urllib.parse import urlencode

import aiohttp
from playwright.sync_api import expect

from support.dashboard import entered
from support.farm import on_loop


class Socket:
    """`screen` is the last one that came."""

    def __init__(self, link):
        self._link = link
        self.screen = b""

    def hear(self):
        while isinstance(data := on_loop(self._link.receive()).data, bytes):
            self.screen = data
        return json.loads(data)

    def leased(self):
        while "waiting" in (heard := self.hear()):
            pass
        assert "leased" in heard, heard
        return heard["leased"]

    def say(self, text):
        on_loop(self._link.send_str(text))
        return self.hear()

    def do(self, verb, **fields):
        return self.say(json.dumps({"do": verb, **fields}))

    def solve(self, twin, task, seed=0):
        """Do what the reference solution does on a twin of the phone, and return the take."""
        seen, heard = twin.reset(task, seed), self.do("start", task=task, seed=seed)
        while not seen.done:
            action = twin.reference()
            seen, heard = twin.step(action), self.do("act", action=action.to_call())
        return heard["state"]["take"]


@contextmanager
def phone_socket(caller, headers=None, **query):
    @asynccontextmanager
    async def connect():
        url = caller.url(f"phone/socket?{urlencode(query)}")
        async with (
            aiohttp.ClientSession(headers=caller.headers | (headers or {})) as session,
            session.ws_connect(url) as link,
        ):
            yield link

    with entered(connect()) as link:
        yield Socket(link)


def touch(page, *points, hold_ms=0):
    """Press the mouse at an action's first point, and let it go at its last.

    The events say when they happened, so a busy machine makes no tap a long press.
    """
    box, devtools = page.locator("#screen").bounding_box(), page.context.new_cdp_session(page)
    now = time.time()
    for kind, (x, y), after in (
        ("mousePressed", points[0], 0),
        ("mouseMoved", points[-1], hold_ms),
        ("mouseReleased", points[-1], hold_ms),
    ):
        at = {"x": box["x"] + x * box["width"] / 1000, "y": box["y"] + y * box["height"] / 1000}
        event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": now + after / 1000}
        devtools.send("Input.dispatchMouseEvent", event | at)


def start_task(page, pool, task):
    page.get_by_role("form", name=f"Pool {pool}").get_by_role("button").click()
    page.get_by_label("Search tasks").fill(task)
    page.locator(f"input[value='{task}']").check()
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator("#phase")).to_have_text("Recording")


def solve_by_hand(page, twin, task):
    """With the mouse and the keyboard, do what the reference solution does on a twin phone."""
    seen, steps = twin.reset(task, 0), 0
    expect(page.locator("#goal")).to_have_text(seen.goal)
    while not seen.done:
        action = twin.reference()
        match action.name:
            case "click" | "scroll":
                touch(page, *action.points)
            case "button_press":
                page.get_by_role("button", name=action.type).click()
            case "type":
                page.keyboard.type(action.text)
                page.keyboard.press("Enter")
            case "finish":
                page.get_by_role("button", name="Finish").click()
            case other:
                raise NotImplementedError(other)
        seen, steps = twin.step(action), steps + 1
        expect(page.locator("#steps li")).to_have_count(steps)
    return steps
