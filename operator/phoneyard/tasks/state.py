"""What a phone lets a task read and change."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from phoneyard.phone import Node


class PhoneState(Protocol):
    """Each method raises `StateError` rather than guess, so an unread check never passes."""

    def get_setting(self, namespace: str, key: str) -> str | None: ...

    def put_setting(self, namespace: str, key: str, value: str) -> None: ...

    def shell(self, command: Sequence[str]) -> str: ...

    def sql(self, app: str, query: str, values: Mapping[str, str]) -> Sequence[Sequence[Any]]: ...

    def open_app(self, package: str) -> None: ...

    def foreground(self) -> str: ...

    def nodes(self) -> Sequence[Node]: ...
