"""Enforces guards on any kind of phone."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from phoneyard.errors import StateError
from phoneyard.phone import (
    SCALE,
    Action,
    Bounds,
    ButtonPress,
    Click,
    CloseApp,
    DoubleClick,
    Drag,
    LongPress,
    Node,
    OpenApp,
    Point,
    Scroll,
    Type,
)
from phoneyard.tasks.guards import Guards
from phoneyard.tasks.state import PhoneState
from phoneyard.tasks.touches import reaches

Perform = Callable[[Action], str]
"""Carries an action out, and returns why it had no effect, if it had none."""

# Android 9 asks from the package installer, which also removes apps and so is not listed.
_PERMISSION_DIALOGS = (
    "com.android.permissioncontroller",
    "com.google.android.permissioncontroller",
)
_ENTER_KEY = Bounds(750, 750, SCALE + 1, SCALE + 1)
"""The corner in which keyboards have their Enter key. They are not in the UI tree."""
_WAYS_OUT = (ButtonPress(type="back"), ButtonPress(type="home"))


class Outcome(NamedTuple):
    error: str = ""
    """Why the action had no effect, or was blocked."""
    blocked: bool = False
    result: str = ""
    """What a shell, a tool or the user answered."""


class Warden:
    def __init__(self, guards: Guards, state: PhoneState) -> None:
        self._guards = guards
        self._state = state

    def carry_out(self, action: Action, perform: Perform) -> Outcome:
        """Perform the action, unless the guards forbid it or it cannot be told that they don't."""
        if not self._guards.any:
            return Outcome(perform(action))
        if isinstance(action, DoubleClick):
            # The first click can bring up another screen, so the second is judged on that.
            click = Click(points=action.points)
            first = self.carry_out(click, perform)
            return first if first.error else self.carry_out(click, perform)
        try:
            refusal = self._refusal(action, perform)
        except StateError as error:
            refusal = f"the guards cannot see the screen: {error}"
        if refusal:
            return Outcome(refusal, blocked=True)
        error_of_action = perform(action)
        if left := self.leave_forbidden_app(perform):
            return Outcome(left, blocked=True)
        return Outcome(error_of_action)

    def _refusal(self, action: Action, perform: Perform) -> str:
        if isinstance(action, OpenApp | CloseApp):
            return "" if self._allows(action.package) else f"{action.package} is off limits"
        is_input = isinstance(action, Click | LongPress | Scroll | Drag | Type | ButtonPress)
        if not is_input or action in _WAYS_OUT:
            return ""
        if not (package := self._state.focus_owner()):
            raise StateError("no window has the focus")
        if not self._allows(package):
            # It came up by itself, or too slowly for the look that followed the last action.
            return self.leave_forbidden_app(perform) or f"{package} was in front, and is off limits"
        controls = [c for c in self._guards.controls if c.package in (None, package)]
        if not controls:
            return ""
        if isinstance(action, Type) and (
            "\n" in action.text or "\t" in action.text or "\r" in action.text
        ):
            # Typing can make a Send button appear, which the same action would then press.
            return "a newline or a tab could press a guarded control; press enter on its own"
        nodes = self._state.nodes()
        if not any(node.label for node in nodes):
            raise StateError("the UI tree has no text at all")
        for node in nodes:
            if any(control.matches(node) for control in controls) and _presses(action, node, nodes):
                return f"the control {node.label[:80] or node.id!r} is off limits"
        return ""

    def leave_forbidden_app(self, perform: Perform) -> str:
        """If one is in front, leave it and say so."""
        if not (package := self._forbidden_app()):
            return ""
        for way_out in _WAYS_OUT:
            perform(way_out)
            if not self._forbidden_app():
                break
        return f"{package} is off limits, and was closed"

    def _forbidden_app(self) -> str:
        if self._guards.packages is None:
            return ""
        try:
            package = self._state.focus_owner()
            return "" if self._allows(package) else package
        except StateError:
            # Nothing gets through: the next touch looks again, and is refused if it cannot see.
            return ""

    def _allows(self, package: str) -> bool:
        allowed = self._guards.packages
        return (
            allowed is None
            or package in (*allowed, *_PERMISSION_DIALOGS)
            or package == self._launcher
        )

    @cached_property
    def _launcher(self) -> str:
        return self._state.launcher()


def _presses(action: Action, control: Node, nodes: Sequence[Node]) -> bool:
    """Whether the action may do what the control does."""
    focused = [node for node in nodes if node.focused]
    match action:
        case Click() | LongPress() | Scroll() | Drag():
            # A swipe that barely moves is a tap, one that starts slowly is a long press, and a
            # drag can drop something on a control.
            points: Sequence[Point] = (
                action.points if isinstance(action, Drag) else action.points[:1]
            )
            typing = any(node.editable for node in focused)
            return any(reaches(point, control, nodes) for point in points) or (
                typing and _ENTER_KEY.contains(points[0])
            )
        case Type():
            # A space presses a button that has the focus.
            buttons = (node for node in focused if node.clickable and not node.editable)
            return any(reaches(button.bounds.center, control, nodes) for button in buttons)
        case _:
            # What Enter submits is not in the tree, so it could be any control on the screen.
            return action == ButtonPress(type="enter")
