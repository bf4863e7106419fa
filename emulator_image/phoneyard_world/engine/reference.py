"""Turns a task's reference moves into actions, by looking at the screen."""

from collections import deque
from collections.abc import Iterable, Mapping

from phoneyard.errors import Unsupported
from phoneyard.phone import Action, ButtonPress, Click, Finish, LongPress, Output, Scroll, Type
from phoneyard.tasks import Move, fill
from phoneyard_world.engine.touch import element_at
from phoneyard_world.render.scene import CELL, Element, Scene


class Reference:
    def __init__(self, moves: Iterable[Move], values: Mapping[str, str]) -> None:
        self._moves = deque(moves)
        self._values = values

    def next_action(self, scene: Scene) -> Action:
        if not self._moves:
            return Finish()
        move = self._moves[0]
        if (label := self._label(move)) is None:
            return self._untargeted(move)
        for element in scene.elements:
            point = scene.bounds(element.rect).center
            in_sight = element.rect.height >= CELL / 2
            if in_sight and _is_named(element, label) and element_at(scene, point) is element:
                return LongPress(points=(point,)) if move.long_press else Click(points=(point,))
        hidden = next((e for e in scene.beyond if _is_named(e, label)), None)
        if not hidden or not scene.viewport:
            raise Unsupported(f"the reference needs {label!r}, which is not on this page")
        path = scene.bounds(scene.viewport.inset(0, scene.viewport.height / 6))
        high, low = (path.center[0], path.top), (path.center[0], path.bottom)
        return Scroll(points=(high, low) if hidden.rect.y < scene.viewport.y else (low, high))

    def follow(self, action: Action, scene: Scene) -> None:
        """Move on if the action, which is about to happen, makes the next move."""
        if not self._moves:
            return
        move = self._moves[0]
        if (label := self._label(move)) is None:
            made = action == self._untargeted(move)
        elif isinstance(action, Click | LongPress):
            element = element_at(scene, action.points[0])
            same_touch = isinstance(action, LongPress) == bool(move.long_press)
            made = same_touch and element is not None and _is_named(element, label)
        else:
            made = False
        if made:
            self._moves.popleft()

    def _label(self, move: Move) -> str | None:
        label = move.tap or move.long_press
        return fill(label, self._values) if label else None

    def _untargeted(self, move: Move) -> Action:
        if move.press:
            return ButtonPress(type=move.press)
        if move.answer is not None:
            return Output(text=fill(move.answer, self._values))
        return Type(text=fill(move.type or "", self._values))


def _is_named(element: Element, label: str) -> bool:
    # A field goes by its hint, so that text typed into it is never taken for a result.
    name = element.description if element.editable else element.text or element.description
    return name == label and bool(element.tap or element.hold)
