"""The kinds of name that a spec can hold."""

from typing import Annotated

from pydantic import Field

_LABEL = r"[a-z0-9]([-a-z0-9]*[a-z0-9])?"

Name = Annotated[str, Field(pattern=f"^{_LABEL}$", max_length=32)]
"""Of a stage or an environment."""
ObjectName = Annotated[str, Field(pattern=rf"^{_LABEL}(\.{_LABEL})*$", max_length=253)]
CheckpointName = Annotated[str, Field(pattern=f"^{_LABEL}(@[0-9]+)?$", max_length=48)]
"""`initial`, a stage's last weights (`sft`), or its weights after an update (`sft@120`)."""

INITIAL = "initial"
