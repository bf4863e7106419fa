"""The base of every model that users write as YAML, and the one way to read such a file."""

from phoneyard.schema.models import Rule, Schema
from phoneyard.schema.reading import MAX_EXPANDED_BYTES, Located, decoded, read_yaml
from phoneyard.schema.slips import needs_quotes

__all__ = [
    "MAX_EXPANDED_BYTES",
    "Located",
    "Rule",
    "Schema",
    "decoded",
    "needs_quotes",
    "read_yaml",
]
