"""Builds a made-up app, and plays it."""

import io
from dataclasses import replace

import numpy as np
import pytest
import yaml
from PIL import Image
from support import sketches
from support.sketches import PLANTS, Sketch, recording, step

from phoneyard.phone import ButtonPress, Click, Finish, Output, Scroll, Type
from phoneyard_world import World
from phoneyard_world.builder.build import build
from phoneyard_world.engine.finder import SceneFinder
from phoneyard_world.engine.report import check


def install(built, folder):
    for name, content in built.files.items():
        (folder / name).write_bytes(content)
    return World([folder])


@pytest.fixture(scope="module")
def built():
    return build(sketches.seeds())


@pytest.fixture(scope="module")
def world(built, tmp_path_factory):
    return install(built, tmp_path_factory.mktemp("seeds"))


@pytest.fixture
def phone(world):
    phone = world.phone()
    phone.state.open_app("org.example.seeds")
    return phone


def tap(phone, *labels):
    for label in labels:
        while isinstance(found := SceneFinder(phone.device).find(label), Scroll):
            phone.act(found)
        assert not phone.act(Click(points=(found,)))


def words(phone):
    return " | ".join(f"{e.text} {e.description}" for e in phone.device.scene().whole())


def blocks(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from blocks(inner)


def test_it_passes_the_check_with_every_sort_of_task(built, world):
    report = check(world, [built.id], seeds=2)
    assert (report.failures, report.unvisited, built.dropped) == ([], [], {})
    assert set(built.tasks.values()) == {"navigation", "record", "state", "question"}


def test_pages_are_named_ranked_and_linked(built):
    assert [(page.name, page.visits, page.priority) for page in built.pages] == [
        ("seeds", 3, "P0"),
        ("catalogue", 3, "P0"),
        ("plant", 3, "P0"),
        ("discard_it_dialog", 1, "P1"),
        ("preferences", 1, "P1"),
        ("profile", 1, "P2"),
    ]
    assert built.graph["catalogue", "plant"] == 2
    assert "Log out" in built.pages[-1].unused


def test_text_is_text_in_its_size_and_colour(built):
    app = yaml.safe_load(built.files["app.yaml"])
    title = next(block for block in blocks(app["pages"]) if block.get("text") == "Seeds")
    assert title["size"] == pytest.approx(20, abs=1)
    assert (title["color"], app["color"]) == ("#FFFFFF", "#1565C0")
    assert not [block for block in blocks(app["pages"]["catalogue"]) if "image" in block]


def test_recorded_text_is_never_a_slot(phone):
    assert "{select 1} costs $it: 100%" in words(phone)
    tap(phone, "Catalogue", "Fern (name)")
    assert PLANTS["Fern {name}"][0] in words(phone)


def test_every_row_opens_its_own_detail(phone):
    tap(phone, "Catalogue", "Walnut")
    shown = words(phone)
    assert all(text in shown for text in ("Walnut", "Far meadow", "Sprouts in 9 days"))
    assert "Basil" not in shown and "Marigold" not in shown
    for name, packet in (("Basil", "Packet LISAB"), ("Marigold", "Packet DLOGIRAM")):
        phone.act(ButtonPress(type="back"))
        tap(phone, name)
        assert packet in words(phone)


def test_seeds_change_the_order_the_rows_and_their_numbers(world):
    phone, lists = world.phone(), []
    for seed in range(6):
        phone.begin("seeds.open_catalogue", seed)
        query = "select name, days from catalogue_rows where place > 0 order by place"
        lists.append(phone.state.sql("seeds", query, {}))
    assert len({tuple(name for name, _ in rows) for rows in lists}) == 6
    assert len({frozenset(name for name, _ in rows) for rows in lists}) > 1
    assert len({days for rows in lists for name, days in rows if name == "Tomato"}) > 1


def test_a_dialog_closes_to_the_record_under_it(phone):
    tap(phone, "Catalogue", "Tomato", "Discard")
    assert "Discard it?" in words(phone)
    tap(phone, "Keep")
    assert "Greenhouse" in words(phone) and "Discard it?" not in words(phone)


def test_switches_and_tabs_keep_their_state(phone):
    tap(phone, "Preferences", "Frost warnings", "Imperial")
    phone.act(ButtonPress(type="back"))
    tap(phone, "Preferences")
    states = {node.label: node.checked for node in phone.state.nodes()}
    assert [states[name] for name in ("Frost warnings", "Metric", "Imperial")] == [
        False,
        False,
        True,
    ]


def test_a_field_takes_typing(phone):
    tap(phone, "Profile", "Nickname")
    phone.act(Type(text="it's {me}"))
    assert [node.text for node in phone.state.nodes() if node.editable] == ["it's {me}"]


def test_no_picture_shows_private_text(built, phone):
    tap(phone, "Profile")
    assert sketches.OWNER in words(phone)
    pictures = [content for name, content in built.files.items() if not name.endswith(".yaml")]
    assert pictures
    for content in pictures:
        pixels = np.asarray(Image.open(io.BytesIO(content)), int)
        assert (np.minimum(pixels[..., 0], pixels[..., 2]) - pixels[..., 1]).max() < 20


def test_the_wrong_row_or_answer_fails(world):
    phone = world.phone()
    wanted = phone.begin("seeds.open_plant", 0).attempt.values["catalogue_rows"]
    query = "select name from catalogue_rows where place > 0 and name != :name"
    tap(phone, "Catalogue", phone.state.sql("seeds", query, {"name": wanted})[0][0])
    phone.act(Finish())
    assert not phone.verify().success

    days = phone.begin("seeds.ask_catalogue_rows_days", 0).attempt.values["answer"]
    phone.act(Output(text=str(days + 1)))
    assert not phone.verify().success


def test_one_blank_screen_builds(tmp_path):
    built = build(recording(home=Sketch().screen("only")))
    assert (len(built.pages), built.tasks) == (1, {})
    assert not check(install(built, tmp_path), [built.id]).failures


def test_a_name_from_a_model_is_made_fit_for_the_file():
    class Namer:
        def name_page(self, screen, name):
            return "Select" if screen.id == "home" else "My: {page}"

        def word_goal(self, goal):
            return goal

    start, other = sketches.home(), sketches.preferences(False)
    built = build(recording(step(start, "Preferences", other)), Namer())
    assert [page.name for page in built.pages] == ["seeds", "my_page"]


def test_a_script_that_no_font_has_costs_no_task():
    sketch = Sketch("Seeds")
    sketch.text("검색어", 16, 200, kind="EditText", editable=True, description="검색")
    built = build(recording(home=sketch.screen("home")))
    assert (list(built.tasks.values()), built.dropped) == (["state"], {})


def test_options_that_take_turns_are_one_choice_though_none_is_on_at_first():
    def days(chosen):
        sketch = Sketch("Sowing")
        for place, day in enumerate(("Monday", "Tuesday", "Friday")):
            sketch.text(day, 16 + 120 * place, 120, clickable=True, checked=day == chosen)
        return sketch.screen(f"days-{chosen}")

    none, monday, friday = map(days, ("", "Monday", "Friday"))
    built = build(recording(step(none, "Monday", monday), step(monday, "Friday", friday)))
    (task,) = yaml.safe_load(built.files["tasks.yaml"])
    assert task["parameters"] == {"option": {"choice": ["Monday", "Tuesday", "Friday"]}}


def test_a_goal_names_the_row_of_its_seed_and_not_the_recorded_one():
    sketch = Sketch(activity=".CatalogueActivity", window=(180, 100, 376, 220))
    sketch.button("Water now", 120, x=190, width=170)
    built = build(recording(step(sketches.catalogue(), "Basil", sketch.screen("menu"))))
    goals = [task["goal"] for task in yaml.safe_load(built.files["tasks.yaml"])]
    assert 'In Seeds, open the menu that "{catalogue_rows}" shows' in goals


def test_a_badge_does_not_name_its_tab():
    sketch = Sketch("Seeds")
    tab = sketch.text("Orders", 16, 200, description="1", clickable=True)
    sketch.elements[tab] = replace(sketch.elements[tab], class_name="")
    assert build(recording(home=sketch.screen("home"))).pages[0].unused == ("Orders",)


def test_a_goal_and_its_check_name_the_record_that_a_fixed_control_opens():
    sketch, plants = Sketch("Seeds", ".MainActivity"), sketches.catalogue()
    sketch.button("Catalogue", 120)
    sketch.button("Marigold", 200)
    start, basil = sketch.screen("home"), sketches.plant("Basil")
    made = recording(
        step(start, "Catalogue", plants),
        step(plants, "Basil", basil),
        step(start, "Marigold", sketches.plant("Marigold")),
    )
    tasks = yaml.safe_load(build(made).files["tasks.yaml"])
    (task,) = (task for task in tasks if task["id"] == "seeds.open_plant")
    assert task["goal"] == 'In Seeds, open "Marigold"'
    assert task["checks"][0]["screen"]["label"] == "Marigold"


def test_words_that_a_crawler_tapped_in_vain_are_no_control():
    start = sketches.home()
    assert build(recording(step(start, "Seeds", start))).replays[0].moves == ()
