"""What DroidBot writes in `states/` and `events/`. Its versions differ in which keys they have."""

import re
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, FiniteFloat, model_validator

_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


def _writable(text: object) -> object:
    """Android cuts text in the middle of an emoji, and JSON can spell the half that is left."""
    return _UNWRITABLE.sub("", text) if isinstance(text, str) else text


Words = Annotated[str, BeforeValidator(_writable)]
Corner = tuple[FiniteFloat, FiniteFloat]


class _Lenient(BaseModel, coerce_numbers_to_str=True):
    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, given: Any) -> Any:
        if isinstance(given, dict):
            return {key: value for key, value in given.items() if value is not None}
        return given


class View(_Lenient):
    bounds: tuple[Corner, Corner]
    parent: int = -1
    view_str: str = ""
    """A digest of the view and its relatives, which leaves out its place."""
    package: Words = ""
    class_name: Words = Field("", alias="class")
    resource_id: Words = ""
    text: Words = ""
    content_description: Words = ""
    visible: bool = True
    clickable: bool = False
    long_clickable: bool = False
    editable: bool = False
    scrollable: bool = False
    focused: bool = False
    checkable: bool = False
    checked: bool = False
    selected: bool = False
    is_password: bool = False


class State(_Lenient):
    state_str: str
    foreground_activity: Words = ""
    width: int = 0
    views: list[View] = []


class Input(_Lenient):
    event_type: str
    view: View | None = None
    x: FiniteFloat | None = None
    y: FiniteFloat | None = None
    text: Words = ""
    name: str = ""
    intent: str = ""
    direction: str = ""
    start_view: View | None = None
    start_x: FiniteFloat | None = None
    start_y: FiniteFloat | None = None
    end_view: View | None = None
    end_x: FiniteFloat | None = None
    end_y: FiniteFloat | None = None


class Log(_Lenient):
    event: Input
    start_state: str = ""
    stop_state: str = ""
