import asyncio
import json
from collections import Counter
from dataclasses import replace

import pytest
from support.chat import stand_in_model
from support.crawls import pantry
from typer.testing import CliRunner

from phoneyard.cli.folders import new_folder
from phoneyard.errors import PhoneyardError
from phoneyard.tasks import Move
from phoneyard_world import World
from phoneyard_world.builder.conversion import convert
from phoneyard_world.builder.fidelity import Player, Tally
from phoneyard_world.builder.fidelity.replay import Transition
from phoneyard_world.builder.sources import read_recording
from phoneyard_world.cli import app

MARKUP = "<script>alert(1)</script>"


def build(source, target, *more, **env):
    result = CliRunner().invoke(app, ["build", str(source), f"-o{target}", *more], env=env)
    if result.exception:
        raise result.exception
    return result.stdout


def test_an_app_and_its_report_are_written(tmp_path):
    crawl, target = pantry(tmp_path / "crawl"), tmp_path / "apps/pantry"
    figures = json.loads(build(crawl.folder, target, "--json", f"--name={MARKUP}"))
    assert [figures[key] for key in ("pages", "transitions", "replayed")] == [3, 4, 4]
    assert [figures[key] for key in ("pageChanges", "pageChangesReplayed")] == [4, 4]
    assert len(World([target]).tasks(figures["id"])) == figures["templates"] > 0
    report = (target / "fidelity/index.html").read_text()
    assert report.count('src="data:image/jpeg') == 6
    assert "<span>Help</span>" in report
    assert "&lt;script&gt;" in report and MARKUP not in report
    assert not any(b"ana@pantry" in f.read_bytes() for f in target.rglob("*") if f.is_file())
    with pytest.raises(PhoneyardError, match="--force"):
        build(crawl.folder, target)
    with pytest.raises(PhoneyardError, match="holds the recording"):
        build(crawl.folder, tmp_path, "--force")


def test_fidelity_is_measured_on_the_app_and_not_taken_on_trust(tmp_path):
    built = convert(recording := read_recording(pantry(tmp_path / "crawl").folder), tmp_path).built
    shelves, back, about, _ = built.replays
    wrong = (
        replace(shelves, moves=about.moves),
        replace(back, moves=(Move(tap="Nowhere"),)),
        replace(about, moves=None),
    )
    recording = replace(recording, steps=tuple(replay.step for replay in built.replays))
    player = Player(recording, replace(built, replays=wrong), tmp_path)
    assert [transition.problem for transition in player.transitions()] == [
        f"it leads to {about.reaches}",
        "the reference needs 'Nowhere', which is not on this page",
        "the app lacks what was touched",
        "its page was not built",
    ]


def test_steps_that_stay_on_their_page_are_counted_apart():
    played = {
        Transition("list", "scroll down", "list", ""): 8,
        Transition("list", "tap Basil", "plant", ""): 2,
        Transition("plant", "back", "list", "it leaves the app"): 1,
        Transition("", "tap Rare", "", "its page was not built"): 1,
    }
    assert Tally.of(Counter(played)) == Tally(12, 10, page_changes=4, page_changes_replayed=2)


async def test_a_model_names_pages_and_words_goals(tmp_path):
    def answer(asked):
        goal = asked.text.rpartition("\n")[2]
        return json.dumps({"name": "Cupboard"} if asked.images else {"goal": f"Please: {goal}"})

    async with stand_in_model(answer, key="the-right-key") as model:
        options = pantry(tmp_path / "crawl").folder, tmp_path / "app", "--model=eyes"
        endpoint = f"--endpoint={model.url}"
        await asyncio.to_thread(build, *options, endpoint, PHONEYARD_API_KEY="the-right-key\n")
    world = World([tmp_path / "app"])
    pages = world.catalog.installed("pantry").app.pages
    assert len(pages) == 3 and "cupboard" in pages
    assert {task.goal[:7] for task in world.tasks("pantry")} == {"Please:"}


def test_a_folder_is_replaced_whole_or_not_at_all(tmp_path):
    def write(name, fail=False):
        with new_folder(tmp_path / "app", True, "app.yaml") as folder:
            (folder / name).touch()
            if fail:
                raise OSError(28, "No space left on device")

    write("app.yaml")
    with pytest.raises(PhoneyardError, match="No space left"):
        write("half", fail=True)
    assert [file.name for file in tmp_path.rglob("*")] == ["app", "app.yaml"]
    write("thesis.txt")
    with pytest.raises(PhoneyardError, match=r"has no app\.yaml"):
        write("app.yaml")
    assert [file.name for file in tmp_path.rglob("*")] == ["app", "thesis.txt"]
