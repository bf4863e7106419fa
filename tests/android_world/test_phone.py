"""The client of AndroidWorld's server, against a stand-in for it."""

import io
import json
import threading

import pytest
from PIL import Image
from support.android_world import BOTH, COUNT, HEIGHT, WIDTH, WIFI, StandInAndroidWorld
from support.tasks import a_task

from phoneyard.android_world import AndroidWorldPhone, Server, server
from phoneyard.android_world.frames import decode_frame
from phoneyard.android_world.protocols import PROTOCOLS
from phoneyard.android_world.suite import suites_of
from phoneyard.errors import InvalidTask, NoEpisode, PhoneLost, StateError, Unsupported
from phoneyard.phone import Click, Finish, ImageSpec, OpenApp, Scroll, Shell, Wait

SWITCH = Click(points=((500, 100),))


@pytest.fixture
def stock():
    with StandInAndroidWorld() as stand_in:
        yield stand_in


@pytest.fixture
def patched():
    with StandInAndroidWorld(patched=True) as stand_in:
        yield stand_in


def connect(stand_in, **options):
    phone = AndroidWorldPhone(Server(stand_in.url), **{"sleep": lambda _: None} | options)
    stand_in.calls.clear()
    return phone


def test_the_stock_protocol_makes_its_calls_in_order(stock):
    phone = connect(stock)
    seen = phone.reset(WIFI, seed=7)
    assert (seen.goal, seen.steps_left, seen.width) == ("Turn wifi on.", 10, WIDTH)
    assert phone.info.stand_in and not phone.verify().success
    seen = phone.step(SWITCH, image=ImageSpec((4, 8), "png"), nodes=True)
    assert Image.open(io.BytesIO(seen.image)).getcolors() == [(32, (255, 255, 255))]
    assert seen.nodes is None and phone.step(Finish()).done and phone.verify().success
    phone.scrub()
    look, score = ("screenshot", True), ("score", WIFI, 0)
    assert stock.calls == [
        *[("reset", True), ("reinitialize", 1, 7), ("tear_down", WIFI, 0), ("initialize", WIFI, 0)],
        *[("reset", True), ("goal", WIFI, 0), look, score],
        *[("execute_action", {"action_type": "click", "x": 10, "y": 4}), look],
        *[("execute_action", {"action_type": "answer", "text": ""}), look, score],
        *[("tear_down", WIFI, 0), ("reset", True)],
    ]
    with pytest.raises(NoEpisode):
        phone.verify()


def test_phonebuddys_protocol_swipes_pauses_and_scores_an_unfinished_episode(patched):
    pauses = []
    phone = connect(patched, protocol="phonebuddy", sleep=pauses.append)
    assert phone.reset(WIFI, seed=30).steps_left == 50
    order = ["reset", "reinitialize", "tear_down", "initialize", "goal", "screenshot"]
    assert [call[0] for call in patched.calls] == order and patched.calls[-1][1] is False
    phone.step(Scroll(points=((500, 800), (1000, 200)), duration=300))
    path = {"x": 10, "y": 32, "x2": WIDTH - 1, "y2": 8, "duration": 300}
    assert patched.actions[-1] == {"action_type": "swipe", **path}
    phone.step(SWITCH)
    assert phone.verify().success and pauses == [3, 5, 5]


def test_phonebuddys_protocol_refuses_a_stock_server(stock):
    with pytest.raises(Unsupported, match="takes no swipe between two points"):
        connect(stock, protocol="phonebuddy")


def test_the_stock_protocol_fails_an_agent_that_runs_out_of_steps(stock):
    phone = connect(stock)
    phone.reset(WIFI)
    assert [phone.step(SWITCH).truncated for _ in range(10)] == [False] * 9 + [True]
    verdict = phone.verify()
    assert (verdict.scored, verdict.success, verdict.progress) == (True, False, 0)
    assert "never said" in verdict.reason


def test_half_of_a_composite_task_is_progress_and_no_success(stock):
    phone = connect(stock)
    phone.reset(BOTH)
    phone.step(SWITCH)
    phone.step(Finish())
    assert (phone.verify().success, phone.verify().progress) == (False, 0.5)


def test_the_benchmark_has_the_published_instances_and_training_draws_its_own(stock):
    phone = connect(stock)
    benchmark, training = phone.tasks("android-world"), phone.tasks("android-world-train")
    assert phone.tasks() == benchmark and not phone.tasks("world")
    assert {t.split for t in benchmark} == {"test"} and {t.split for t in training} == {"train"}
    assert phone.reset(benchmark[0], seed=5).goal == "Say 30, as in {count}."
    for answer, right in (("30", False), ("5", True)):
        assert phone.reset(training[0], seed=5).goal.startswith("Say 5,")
        phone.step(Finish(text=answer))
        assert phone.verify().success is right


def test_a_task_has_its_budget_and_apps_and_an_unknown_one_has_defaults():
    merge, sms, new = suites_of(
        ["MarkorMergeNotes", "MarkorCreateNoteAndSms", "New"], PROTOCOLS["stock"]
    )["android-world"]
    assert (merge.max_steps, merge.human_steps, merge.apps) == (78, 39, ("net.gsantner.markor",))
    assert (sms.scope, new.max_steps, new.human_steps) == ("cross-app", 30, None)


@pytest.mark.parametrize(
    "name, arguments, sent",
    [
        ("double_click", {"points": [[1000, 1000]]}, ["double_tap", WIDTH - 1, HEIGHT - 1]),
        ("long_press", {"points": [[0, 0]]}, ["long_press", 0, 0]),
        ("scroll", {"points": [[500, 800], [500, 200]]}, ["scroll", "down"]),
        ("scroll", {"points": [[200, 400], [600, 700]]}, ["scroll", "up"]),
        ("scroll", {"points": [[900, 500], [100, 500]]}, ["scroll", "right"]),
        ("drag", {"points": [[100, 500], [900, 500]]}, ["scroll", "left"]),
        ("type", {"text": "it's $5"}, ["input_text", "it's $5"]),
        ("type", {"text": "a\uff1b\uff04(b)"}, ["input_text", "a;$(b)"]),
        ("button_press", {"type": "back"}, ["navigate_back"]),
        ("button_press", {"type": "home"}, ["navigate_home"]),
        ("button_press", {"type": "enter"}, ["keyboard_enter"]),
        ("open_app", {"package": "File Manager"}, ["open_app", "Files"]),
        ("open_app", {"package": "org.tasks"}, ["open_app", "org.tasks"]),
        ("close_app", {"package": "org.tasks"}, ["navigate_home"]),
        ("wait", {}, ["wait"]),
        ("output", {"text": '$5, "a" $(b) `c` \\'}, ["answer", "$5, 'a' $ (b) 'c' /"]),
    ],
)
def test_the_server_takes_each_action(stock, name, arguments, sent):
    assert not connect(stock).step({"name": name, "arguments": arguments}).error
    assert [list(action.values()) for action in stock.actions] == [sent]


def test_an_action_that_cannot_be_done_costs_a_step_and_says_why(stock):
    phone = connect(stock)
    phone.reset(WIFI)
    assert "no menu" in phone.step({"name": "button_press", "arguments": {"type": "menu"}}).error
    assert "not the name" in phone.step(OpenApp(package="a; svc wifi enable")).error
    assert phone.step(Shell(command="svc wifi enable")).error and not stock.actions
    stock.faults["/execute_action"] = 500
    seen = phone.step(SWITCH)
    assert "with 500" in seen.error and seen.steps_left == 6


@pytest.mark.parametrize(
    "route, fault",
    [("/task/score", 500), ("/task/score", b'{"score": null}'), ("/execute_action", 500)],
)
def test_a_score_or_an_answer_that_the_server_drops_is_unscored(stock, route, fault):
    phone = connect(stock)
    phone.reset(COUNT, seed=3)
    stock.faults[route] = fault
    phone.step(Finish(text="3"))
    assert not phone.verify().scored and route in phone.verify().reason


def test_a_failed_set_up_is_torn_down_and_a_failed_tear_down_stops_nothing(stock):
    phone = connect(stock)
    stock.faults = {"/task/initialize": 500, "/task/tear_down": 500}
    with pytest.raises(StateError, match="/task/initialize"):
        phone.reset(COUNT)
    del stock.faults["/task/initialize"]
    stock.calls.clear()
    assert phone.reset(WIFI).goal and stock.calls[0] == ("tear_down", COUNT, 0)


def test_a_task_that_it_cannot_run_is_refused_and_the_episode_goes_on(stock):
    phone = connect(stock)
    phone.reset(WIFI)
    theirs = {"androidWorld": {"task": WIFI}}
    for task, cause in [
        ("Nothing", "has no task 'Nothing'"),
        (a_task(checks=[theirs], guards={"packages": []}), "guards"),
        (a_task(checks=[theirs, {"answer": "a"}]), "nothing else"),
        (a_task(setup=[{"shell": ["true"]}]), "no shell"),
    ]:
        with pytest.raises(InvalidTask, match=cause):
            phone.reset(task)
    assert phone.step(Wait()).steps_left == 9


def test_it_plays_a_goal_of_ones_own(stock):
    phone = connect(stock)
    assert phone.reset(a_task()).goal == "g"
    phone.step(Finish(text="Paris"))
    assert phone.verify().success


def test_a_screenshot_is_tried_again_and_then_the_phone_is_lost(stock):
    failures, faults = [], [500, b"{"]
    phone = connect(stock, on_failure=failures.append)
    stock.faults["/screenshot"] = lambda: faults.pop() if faults else None
    assert phone.observe().height == HEIGHT and not failures
    stock.faults["/screenshot"] = 500
    with pytest.raises(PhoneLost, match="no screenshot in 3 tries") as lost:
        phone.observe()
    assert failures == [lost.value]


def test_a_call_has_a_deadline_and_a_size_and_is_not_sent_again(stock, monkeypatch):
    released = threading.Event()
    stock.faults["/execute_action"] = lambda: released.wait() and None
    with pytest.raises(PhoneLost, match="did not answer /execute_action"):
        Server(stock.url, timeout=0.05).execute({"action_type": "wait"})
    released.set()
    monkeypatch.setattr(server, "MAX_REPLY_BYTES", 1000)
    with pytest.raises(StateError, match="gave more than"):
        Server(stock.url).screenshot(False)
    assert len(stock.actions) == 1


def test_a_server_that_never_starts_is_given_up_on(stock):
    stock.faults["/health"] = 500
    with pytest.raises(PhoneLost, match=r"not started in 0 s.*500"):
        Server(stock.url).wait_until_up(0)


def test_a_frame_keeps_every_pixel_in_its_place():
    pixels = [[[x, y, 255 - x] for x in range(3)] for y in range(2)]
    image = decode_frame(json.dumps({"pixels": pixels}, indent=1).encode())
    assert [[list(image.getpixel((x, y))) for x in range(3)] for y in range(2)] == pixels


def test_a_frame_as_large_as_a_phones_is_read():
    row = json.dumps([[x % 256, 200, 100] for x in range(1080)], separators=(",", ":"))
    image = decode_frame(f'{{"pixels":[{",".join([row] * 2400)}]}}'.encode())
    assert (image.size, image.getpixel((1079, 2399))) == ((1080, 2400), (55, 200, 100))


@pytest.mark.parametrize(
    "pixels",
    [
        *("null", "[]", "[[]]", "[null]", "[1,2,3]", "[[[1,2]]]", "[[[1,2,3]],[]]", "[[[1,2,3]"),
        *("[[[1,2,256]]]", "[[[1,,3]]]", "[[[1,2,null]]]", "[[[1,2,3],null]]", '[[[1,2,"3"]]]'),
        pytest.param(f"[{','.join(['[[1,2,3]]'] * 4097)}]", id="tall"),
    ],
)
def test_a_malformed_frame_is_refused(pixels):
    with pytest.raises(StateError, match="the screenshot is"):
        decode_frame(f'{{"pixels":{pixels}}}'.encode())
