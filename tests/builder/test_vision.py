import asyncio
import json

import pytest
from support.chat import stand_in_model
from support.crawls import Crawl, view

from phoneyard.endpoint import Api, EndpointRefused
from phoneyard_world.builder.sources import read_recording
from phoneyard_world.builder.vision import open_vision

GOAL = 'Open "About" and find {name}'


@pytest.fixture
def recording(tmp_path):
    """The second screen has no tree."""
    crawl = Crawl(tmp_path)
    crawl.state("home", view("Home", 60))
    crawl.event("home", "game", "touch", on="Home")
    crawl.state("game")
    crawl.event("game", "home", "touch", x=180, y=400)
    return read_recording(tmp_path)


async def consult(reply, work, key=""):
    def run():
        with open_vision(Api(model.url, "eyes", key)) as vision:
            return work(vision), vision.refused.total()

    async with stand_in_model(lambda asked: reply) as model:
        return *await asyncio.to_thread(run), model.asked


async def test_a_screen_without_a_tree_is_read(recording):
    found = [
        {"kind": "text", "box": [0, 100, 1000, 200], "text": "Level 1"},
        {"kind": "button", "box": [250, 500, 750, 600], "text": "Quit"},
        {"kind": "button", "box": [900, 900, 100, 100], "text": "Inside out"},
    ]
    reply = f"<think>{{hm}}</think>```json\n{json.dumps({'elements': found})}\n``` Anything else?"
    seen, refused, asked = await consult(reply, lambda vision: vision.with_elements(recording))
    step = seen.steps[1]
    assert [element.text for element in step.before.elements] == ["", "Level 1", "Quit"]
    assert step.before.elements[step.element].bounds == (90, 360, 270, 432)
    assert step.before is seen.steps[0].after
    assert (refused, [len(each.images) for each in asked]) == (0, [1])


@pytest.mark.parametrize(
    "reply",
    [
        "I cannot help with that.",
        '{"elements": [{"kind": "text", "box": [0, 0, 1080, 2400]}], "name": "../x", "goal": 1}',
        json.dumps({"name": "{x}", "goal": 'Open "About" and find {select 1}'}),
        json.dumps({"name": "a" * 99, "goal": 'Open "Help" and find {name}'}),
    ],
)
async def test_a_reply_that_does_not_fit_is_counted_and_not_used(recording, reply):
    def ask_everything(vision):
        game = vision.with_elements(recording).screens[1]
        return game.elements, vision.name_page(game, "game"), vision.word_goal(GOAL)

    assert (await consult(reply, ask_everything))[:2] == ((None, "game", GOAL), 3)


async def test_a_refusal_is_an_error_that_does_not_show_the_key():
    with pytest.raises(EndpointRefused, match=r"401.*provided: \*\*\*"):
        await consult("", lambda vision: vision.word_goal(GOAL), key="a-secret-key")
