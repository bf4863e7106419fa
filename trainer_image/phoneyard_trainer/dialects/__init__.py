"""How a model family is prompted, and how its replies become actions. Needs no torch."""

from phoneyard.errors import PhoneyardError
from phoneyard_trainer.dialects.compact import CompactDialect
from phoneyard_trainer.dialects.dialect import Dialect, Prompt, Reply
from phoneyard_trainer.dialects.json_call import JsonDialect

__all__ = ["Dialect", "Prompt", "Reply", "get_dialect"]

_DIALECTS: dict[str, Dialect] = {
    dialect.name: dialect for dialect in (CompactDialect(), JsonDialect())
}


def get_dialect(name: str) -> Dialect:
    if name not in _DIALECTS:
        raise PhoneyardError(f"there is no dialect {name!r}; use one of {', '.join(_DIALECTS)}")
    return _DIALECTS[name]
