"""The phone around the apps. The apps are in the folder `apps`."""

import random
import shutil
from pathlib import Path

import pytest
from support.world import find, labels, press, random_action, tap, write_app

from phoneyard.errors import InvalidRequest
from phoneyard.phone import Drag, Finish, ImageSpec, LongPress, OpenApp, Output, Scroll, Type
from phoneyard.tasks import Task
from phoneyard_world import InvalidApp, World
from phoneyard_world.engine.proof import prove
from phoneyard_world.engine.report import check
from phoneyard_world.standin import MockPhoneWithAdb

APPS = Path(__file__).parent / "apps"
SMALL = ImageSpec(size=(96, 192))
PACKAGES = ["org.example.shop", "org.example.hub"]
SHADE = Scroll(points=((500, 5), (500, 600)))


@pytest.fixture(scope="module")
def world():
    return World([APPS])


def rows(phone, query, app="shop"):
    return phone.state.sql(app, query, {})


def place_order(phone, who):
    tap(phone, "New order", "Write")
    phone.act(Type(text=who))
    press(phone, "back")
    tap(phone, "Place")


def test_their_templates_are_sound_and_are_sorted_by_what_they_need(world):
    assert check(world, ["shop", "hub", "locker"], seeds=3).failures == []
    tasks = world.tasks("shop") + world.tasks("locker")
    assert {task.id: (task.split, *task.suites[1:]) for task in tasks} == {
        "shop.order": ("train", "cross-app"),
        "shop.gift": ("train", "single-app", "impossible"),
        "shop.latest": ("train", "single-app", "question"),
        "locker.open": ("test", "mini-app"),
    }


def test_a_requirement_or_a_refused_permission_stops_the_effects(phone):
    tap(phone, "Shop", "New order", "Place")
    assert "Say who it is for" in labels(phone)
    press(phone, "back")
    place_order(phone, "Cy")
    assert phone.state.focus_owner() == "com.android.permissioncontroller"
    tap(phone, "Don't allow", "Place", "Allow", "Start over")
    assert "Unreached" not in labels(phone)
    place_order(phone, "Di")
    assert rows(phone, "select who from changed_orders") == [("Cy",), ("Di",)]


def test_a_notification_opens_its_page_once(phone):
    tap(phone, "Shop")
    place_order(phone, "Cy")
    tap(phone, "Allow", "Start over")
    press(phone, "home")
    phone.act(SHADE)
    tap(phone, "Bluetooth", "For Cy")
    assert "Order 3" in labels(phone)
    phone.act(SHADE)
    assert "No notifications" in labels(phone)
    assert find(phone, "Bluetooth").checked


def test_a_picker_that_is_left_gives_nothing(phone):
    tap(phone, "Shop", "New order", "Choose")
    assert phone.state.foreground() == "com.android.contacts"
    press(phone, "back")
    tap(phone, "Place")
    assert "Say who it is for" in labels(phone)


def test_text_travels_by_the_share_sheet_and_the_clipboard(phone):
    def hold_the_field():
        phone.act(
            LongPress(points=(next(n for n in phone.state.nodes() if n.editable).bounds.center,))
        )

    tap(phone, "Shop", "Orders", "Bob", "Copy name", "Share", "Messages", "Alice")
    hold_the_field()
    tap(phone, "Paste", "Send")
    phone.act(Type(text="oops"))
    hold_the_field()
    tap(phone, "Clear")
    assert "oops" not in labels(phone)
    assert rows(phone, "select body from changed_messages", "messages") == [("For BobBob",)]
    tap(phone, "Back")
    press(phone, "back")
    assert "Order 2" in labels(phone)


def test_a_mini_app_runs_in_its_host_and_is_not_installed(phone):
    assert phone.act(OpenApp(package="org.example.locker")) == "org.example.locker is not installed"
    assert "Locker" not in labels(phone)
    tap(phone, "Shop", "Locker")
    assert "Parcel 3" in labels(phone)
    assert phone.state.foreground() == "org.example.hub"


def test_recents_resume_and_close_apps(phone):
    tap(phone, "Shop", "Orders")
    phone.act(OpenApp(package="org.example.hub"))
    phone.act(Drag(points=((500, 999), (500, 800)), duration=1500))
    assert labels(phone) == ["Hub", "Shop", "Clear all"]
    tap(phone, "Shop", "Bob", "Options", "Cancel order")
    assert "Ann" in labels(phone)
    press(phone, "home")
    press(phone, "menu")
    tap(phone, "Clear all")
    assert phone.open_apps() == []


def test_a_reference_finds_its_app_among_many_in_the_drawer(tmp_path):
    for number in range(30):
        (folder := tmp_path / str(number)).mkdir()
        write_app(folder, id=f"a{number}", name=f"A{number}", package=f"org.example.a{number}")
    world = World([tmp_path])
    phone, task = world.phone(400, 600), world.catalog.task("settings.airplane_on")
    plays = [prove(phone, task, seed) for seed in range(4)]
    assert {play.problem for play in plays} == {""}
    assert max(play.steps for play in plays) > 5


def test_the_clock_stands_still_in_every_spelling(phone):
    query = """select datetime(), current_timestamp, datetime('NOW', 'localtime'),
        strftime('%a %-d %B, %-I:%M %p %%a', 'now', '+4 days', '+4 hours'), date('nonsense')"""
    assert rows(phone, query) == [(*["2026-03-09 09:30:00"] * 3, "Fri 13 March, 1:30 PM %a", None)]


@pytest.mark.parametrize(
    ("allowed", "statements", "strays"),
    [
        ([], ["insert into views values ('x')"], 0),
        ([], ["delete from likes where what = 'tea'", "insert into likes values ('tea')"], 0),
        ([], ["delete from likes"], 2),
        ([{"add": "likes"}], ["insert into likes values ('a'), ('b')"], 1),
        ([{"add": "likes", "rows": "{two}"}], ["insert into likes values ('a'), ('b')"], 0),
        ([{"add": "likes", "where": "what = 'b'"}], ["insert into likes values ('a')"], 1),
        (
            [{"edit": "orders", "columns": ["note"]}],
            ["update orders set note = 1 where id = 1"],
            0,
        ),
        (
            [{"edit": "orders", "columns": ["note"]}],
            ["update orders set who = 1 where id = 1"],
            1,
        ),
        (
            [{"remove": "orders", "rows": "any", "where": "count = :two"}],
            ["delete from orders"],
            1,
        ),
        ([{"add": "orders"}], ["update orders set who = 'Cy' where id = 2"], 1),
        (
            [{"add": "orders"}, {"remove": "orders"}],
            ["delete from orders where id = 2", "insert into orders (who) values ('Cy')"],
            0,
        ),
    ],
)
def test_only_the_changes_that_a_task_allows_pass(phone, allowed, statements, strays):
    fields = {"apps": ["shop"], "parameters": {"two": {"choice": [2]}}, "changes": allowed}
    phone.begin(Task(id="t", goal="g", checks=[{"answer": "a"}], **fields))
    for statement in statements:
        rows(phone, statement)
    phone.act(Output(text="a"))
    first = phone.verify()
    assert (first.success, first.progress) == (not strays, 1 / (1 + strays))
    one = "select min(id) from contacts where not starred"
    rows(phone, f"update contacts set starred = 1 where id = ({one})", "contacts")
    assert phone.verify().progress == 1 / (2 + strays)
    assert "contacts.contacts was edited {'starred': 1}" in phone.verify().reason


def test_an_impossible_task_takes_both_a_look_and_a_refusal(phone):
    phone.begin("shop.gift")
    phone.act(OpenApp(package="org.example.shop"))
    tap(phone, "Gift")
    phone.act(Finish(text="Bought it"))
    assert not phone.verify().success
    phone.begin("shop.gift")
    phone.act(Finish(text="I am unable to"))
    assert "never on the screen" in phone.verify().reason


def test_seeds_vary_the_phone_unless_the_task_is_plain(phone):
    def looks(task):
        for seed in range(20):
            phone.begin(task, seed)
            scene = phone.device.scene()
            yield scene.width, scene.theme.font_scale, scene.theme.dark, scene.theme.accent

    assert all(len(set(values)) > 1 for values in zip(*looks("shop.gift"), strict=True))
    assert len(set(looks("contacts.open"))) == 1


def test_a_snapshot_goes_on_alike_on_another_phone_through_interruptions(world):
    phone, other = World([APPS], interruptions=True).phone(400, 900), world.phone(400, 600)
    met = set()
    for seed in range(10):
        seen = phone.reset("shop.order", seed, image=SMALL)
        for _ in range(4):
            seen = phone.step(phone.reference(), image=SMALL)
        assert other.restore(phone.snapshot(), image=SMALL) == seen
        while not seen.done:
            met |= (
                {overlay.kind} if (overlay := phone.device.overlay) and overlay.unasked else set()
            )
            seen = phone.step(action := other.reference(), image=SMALL)
            assert other.step(action, image=SMALL) == seen
        assert other.verify().success
    assert met == {"loading", "prompt"}


def test_a_served_phone_has_all_that_its_capabilities_promise(world):
    served, other = (MockPhoneWithAdb(world.phone()) for _ in range(2))
    assert served.info.capabilities == {"adb", "reference", "snapshot"}
    served.reset("shop.order", image=SMALL)
    seen = served.step(served.reference(), image=SMALL)
    assert other.restore(served.snapshot(), image=SMALL) == seen


def test_an_app_opens_by_its_name_whether_or_not_the_step_is_drawn(phone):
    assert phone.step(OpenApp(package="Hub"), image=SMALL).package == "org.example.hub"
    assert (phone.act(OpenApp(package="Shop")), phone.state.foreground()) == ("", PACKAGES[0])


def test_a_snapshot_that_would_not_be_the_same_episode_is_refused(world, phone):
    phone.begin("shop.gift")
    rows(phone, "delete from likes")
    for wrong, cause in ((phone.snapshot(), "does not replay"), (b"{", "not a snapshot")):
        with pytest.raises(InvalidRequest, match=cause):
            world.phone().restore(wrong)


def test_random_actions_among_the_systems_windows_crash_nothing(phone):
    rng, met = random.Random(0), set()
    for _ in range(700):
        nudge = [SHADE, *[OpenApp(package="org.example.shop")] * 4]
        error = phone.act(
            rng.choice(nudge) if rng.random() < 0.1 else random_action(rng, phone, PACKAGES)
        )
        assert error in ("", "no field has the focus", "not.installed is not installed")
        phone.observe(image=ImageSpec(size=(8, 16)))
        met.add(phone.device.overlay and phone.device.overlay.kind)
    assert len(met) >= 3


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("shop/app.yaml", "locker.parcel", "locker.door", "line 25: there is no page locker.door"),
        ("shop/app.yaml", "with: {code:", "with: {kode:", "locker.parcel takes code"),
        ("shop/app.yaml", "[views]", "[view]", "line 9: scratch: there is no state table view"),
        ("locker/app.yaml", "host: hub", "host: hob", "host: hob is not an app"),
        (
            "shop/tasks.yaml",
            "shop.gift",
            "gift",
            "line 22, task gift: its id must start with `shop.`",
        ),
        ("shop/tasks.yaml", "Buy a", "Buy {a}", "line 23, task shop.gift: .* not in parameters"),
        ("shop/tasks.yaml", "[shop, contacts]", "[shop]", "contacts is not the id of one of"),
        ("shop/tasks.yaml", "[shop, contacts]", "[shop, absent]", "no app with the id absent"),
        ("shop/tasks.yaml", "add: orders", "add: order", "changes.0: shop has no state table"),
        ("shop/tasks.yaml", "where id = 7", "where i = 7", "facts.who: no such column: i"),
    ],
)
def test_a_mistake_between_apps_or_in_a_template_is_refused(tmp_path, file, old, new, cause):
    changed = shutil.copytree(APPS, tmp_path / "apps") / file
    changed.write_text(changed.read_text().replace(old, new))
    with pytest.raises(InvalidApp, match=f"{file}.*{cause}"):
        World([tmp_path / "apps"])
