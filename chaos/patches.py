"""Replaces a function of the product, in one process."""

import functools
import pkgutil
from collections.abc import Callable
from typing import Any, NamedTuple


class Patch(NamedTuple):
    target: str
    """As `module:function` or `module:Class.method`."""
    replacement: Callable[..., Any]
    """It is given the product's own function, and then that function's arguments."""

    def apply(self, active: Callable[[], bool] = lambda: True) -> None:
        module, _, path = self.target.partition(":")
        holder, _, name = path.rpartition(".")
        owner = pkgutil.resolve_name(f"{module}:{holder}")
        sound = getattr(owner, name)

        @functools.wraps(sound)
        def patched(*arguments: object, **options: object) -> Any:
            chosen = functools.partial(self.replacement, sound) if active() else sound
            return chosen(*arguments, **options)

        setattr(owner, name, patched)
