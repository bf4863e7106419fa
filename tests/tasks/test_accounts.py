"""Apps' readiness and rate limits, on a stand-in behind a real adb server."""

import pickle

import pytest
from support.tasks import CONTACTS, LAUNCHER, MESSAGES, SETTINGS, TINY, a_task, tap

from phoneyard import AppUnavailable, NoEpisode
from phoneyard.adb import ShellResult
from phoneyard.android import AdbPhone
from phoneyard.android.accounts import Accounts
from phoneyard.api.setup import App
from phoneyard.phone import Finish, Wait

# An empty address book plays the login screen.
LOGGED_OUT = {"reason": "LoggedOut", "screen": {"contains": "no contacts"}}
SESSION = {"shell": {"command": ["settings", "get", "secure", "session"], "equals": "open"}}
TASK = a_task(apps=[CONTACTS])


class Clock:
    now = 0.0

    def sleep(self, seconds):
        self.now += seconds


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def accounts(clock):
    return Accounts(lambda: clock.now, clock.sleep)


@pytest.fixture
def phone(device, accounts):
    return AdbPhone(device, accounts=accounts)


def declare(accounts, **fields):
    accounts.configure([App(package=CONTACTS, **fields), App(package=SETTINGS)])


def log_out(phone):
    phone.state.shell(["pm", "clear", "com.android.providers.contacts"])


def refusal(phone, task=TASK):
    with pytest.raises(AppUnavailable) as raised:
        phone.reset(task, image=TINY)
    return raised.value


def test_a_task_needs_its_apps_installed(phone, world):
    for each in (phone, world.phone()):
        error = refusal(each, a_task(apps=[CONTACTS, "com.android"]))
        assert (error.app, error.retry_after) == ("com.android", None)
        assert "not installed" in str(error)


def test_a_logout_before_an_episode_withdraws_the_app_until_it_is_rechecked(phone, accounts):
    declare(accounts, readiness={"obstacles": [LOGGED_OUT]})
    assert phone.reset(TASK, image=TINY).package == LAUNCHER
    log_out(phone)
    error = refusal(phone)
    assert (error.app, error.retry_after) == (CONTACTS, None)
    assert accounts.withdrawn[CONTACTS].startswith("LoggedOut: ")
    with pytest.raises(NoEpisode):
        phone.verify()
    assert phone.reset(a_task(apps=[SETTINGS]), image=TINY).goal

    accounts.recheck(phone.state)
    assert CONTACTS in accounts.withdrawn
    phone.state.shell(["pm", "clear", CONTACTS])
    assert "LoggedOut" in str(refusal(phone))
    accounts.recheck(phone.state)
    assert accounts.withdrawn == {}
    assert phone.state.foreground() == LAUNCHER


def test_an_obstacle_in_mid_episode_ends_it_unscored(phone, accounts):
    captcha = {"reason": "Captcha", "screen": {"label": "Search contacts"}}
    declare(accounts, readiness={"obstacles": [LOGGED_OUT, captcha]})
    phone.reset(TASK, image=TINY)
    assert not tap(phone, "Contacts").truncated
    seen = tap(phone, "Search")
    assert seen.truncated and "Captcha" in seen.error
    with pytest.raises(NoEpisode):
        phone.step(Wait(time=0))
    phone.state.open_app(SETTINGS)
    verdict = phone.verify()
    assert not verdict.scored and "Captcha" in verdict.reason
    assert "Captcha" in str(refusal(phone))


def test_another_apps_screen_is_an_obstacle_only_if_it_is_named(phone, accounts):
    for screen, ends in (({"label": "Start chat"}, False), ({"package": MESSAGES}, True)):
        declare(accounts, readiness={"obstacles": [{"reason": "LoggedOut", "screen": screen}]})
        phone.reset(TASK, image=TINY)
        assert tap(phone, "Messages").truncated == ends


def test_a_logout_that_only_a_command_shows_is_found_by_the_verdict(phone, accounts):
    declare(accounts, readiness={"ready": SESSION})
    phone.state.put_setting("secure", "session", "open")
    phone.reset(TASK, image=TINY)
    phone.step(Finish(text="Rome"), image=TINY)
    assert phone.verify().scored
    phone.state.put_setting("secure", "session", "expired")
    assert not phone.verify().scored
    assert accounts.withdrawn == {CONTACTS: "NotReady: found 'expired', not 'open'"}


def test_an_app_has_until_its_timeout_to_show_its_first_screen(phone, accounts, stand_in, clock):
    declare(accounts, readiness={"ready": {"screen": {"label": "Create contact"}}})
    stand_in.screen.dump_faults = ["busy"] * 4
    phone.reset(TASK, image=TINY)
    assert clock.now == 1
    declare(accounts, readiness={"ready": {"screen": {"label": "Cart"}}, "timeoutSeconds": 2})
    assert "NotReady: no node has" in str(refusal(phone))
    assert clock.now == 3


def test_a_phone_that_cannot_be_read_is_neither_ready_nor_logged_out(phone, accounts, stand_in):
    declare(accounts, readiness={"obstacles": [LOGGED_OUT], "timeoutSeconds": 0})
    phone.reset(TASK, image=TINY)
    tap(phone, "Contacts")
    stand_in.screen.dump_faults = ["busy"] * 99
    assert phone.step(Finish(text="Paris"), image=TINY).done
    assert "readiness could not be read" in phone.verify().reason
    assert refusal(phone).retry_after == 30
    stand_in.answers["pm list"] = ShellResult(stderr=b"cmd: Can't find service: package\n")
    assert refusal(phone).retry_after == 30
    assert accounts.withdrawn == {}
    accounts.restore({CONTACTS: "Captcha: earlier"})
    accounts.recheck(phone.state)
    assert CONTACTS in accounts.withdrawn


def test_a_withdrawal_survives_a_restart_and_goes_with_its_check(phone, accounts):
    accounts.restore({CONTACTS: "Captcha: earlier"})
    declare(accounts, readiness={"obstacles": [LOGGED_OUT]})
    assert "Captcha: earlier" in str(refusal(phone))
    declare(accounts)
    assert accounts.withdrawn == {}
    assert phone.reset(TASK, image=TINY).goal


def test_a_rate_limit_counts_the_episodes_of_the_last_period(phone, accounts, clock):
    declare(accounts, rateLimit={"episodes": 2, "periodSeconds": 100})
    for now in (0, 30):
        clock.now = now
        refusal(phone, a_task(apps=[CONTACTS, "not.installed"]))
        phone.reset(TASK, image=TINY)
    phone.forget_episode()
    assert refusal(phone).retry_after == 70
    assert phone.reset(a_task(apps=[SETTINGS]), image=TINY).goal
    clock.now = 100
    phone.reset(TASK, image=TINY)
    assert refusal(phone).retry_after == 30
    assert accounts.withdrawn == {}


@pytest.mark.parametrize("relay", [False, True])
def test_a_refusal_crosses_the_wire_and_leaves_the_lease_usable(farm, phone, accounts, relay):
    declare(accounts, rateLimit={"episodes": 1, "periodSeconds": 100})
    phone.scrub = phone.forget_episode
    farm.host([phone])
    [leased] = farm.client(relay=relay).lease(selector="").phones
    assert refusal(leased, a_task(apps=["not.installed"])).retry_after is None
    leased.reset(a_task(apps=[CONTACTS], guards={"packages": []}), image=TINY)
    assert leased.step({"name": "open_app", "arguments": {"package": SETTINGS}}).blocked
    error = pickle.loads(pickle.dumps(refusal(leased)))
    assert (error.app, error.retry_after) == (CONTACTS, 100)
