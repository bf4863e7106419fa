"""Looks at an app, to tell whether its account can be used."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache

from phoneyard.api.accounts import Readiness
from phoneyard.errors import StateError
from phoneyard.tasks import PhoneState, Screen, ScreenCheck

_PAUSE = 0.5
_NOT_READY = "NotReady: "


def is_installed(package: str, state: PhoneState) -> bool:
    # `pm path` fails alike for a missing app and for a package manager that is down.
    return f"package:{package}" in state.output(["pm", "list", "packages"]).split()


def probe(
    package: str,
    check: Readiness,
    state: PhoneState,
    clock: Callable[[], float],
    sleep: Callable[[float], None],
) -> str:
    """Why the app is not ready, or nothing. It is started afresh, and then stopped."""
    if reason := _command_problem(check, state):
        return reason
    if not (check.obstacles or (check.ready and check.ready.screen)):
        return ""
    stop = ["am", "force-stop", package]
    state.shell(stop)
    state.open_app(package)
    deadline = clock() + check.timeout_seconds
    try:
        while clock() < deadline:
            # A screen that is still loading often cannot be dumped.
            with suppress(StateError):
                if not (reason := _screen_problem(package, check, state)).startswith(_NOT_READY):
                    return reason
            sleep(_PAUSE)
        return _screen_problem(package, check, state)
    finally:
        state.shell(stop)


def watch(
    checks: Mapping[str, Readiness], state: PhoneState, final: bool
) -> tuple[str, str] | None:
    """An app that is no longer ready, and why. Commands are run only for the `final` look."""
    screen = _Glance(state)
    for package, check in checks.items():
        if reason := _obstacle(package, check, screen) or (
            _command_problem(check, state) if final else ""
        ):
            return package, reason
    return None


def _command_problem(check: Readiness, state: PhoneState) -> str:
    problem = check.ready.shell.problem(state) if check.ready and check.ready.shell else ""
    return problem and _NOT_READY + problem


def _screen_problem(package: str, check: Readiness, state: PhoneState) -> str:
    screen = _Glance(state)
    if reason := _obstacle(package, check, screen):
        return reason
    expected = (check.ready and check.ready.screen) or ScreenCheck(package=package)
    problem = expected.problem(screen)
    return problem and _NOT_READY + problem


def _obstacle(package: str, check: Readiness, screen: Screen) -> str:
    for obstacle in check.obstacles:
        # Another app's "Sign in" says nothing of this one, unless the obstacle names that app.
        sign = obstacle.screen.model_copy(update={"package": obstacle.screen.package or package})
        if not sign.problem(screen):
            return f"{obstacle.reason}: {sign.package} shows {sign.wanted or 'itself'}"
    return ""


class _Glance:
    """A `Screen` that is read at most once, because a UI dump takes a second or two."""

    def __init__(self, state: PhoneState) -> None:
        self.foreground = cache(state.foreground)
        self.nodes = cache(state.nodes)
