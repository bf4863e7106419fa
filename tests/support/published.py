"""Files that other projects have published, of which this one keeps no copy."""

import os
from pathlib import Path

import pytest


def published(name):
    """Skips the test if it is not at hand. docs/development.md says what the folder holds."""
    folder = os.environ.get("PUBLISHED_FILES")
    if not (folder and Path(folder, name).exists()):
        pytest.skip(f"$PUBLISHED_FILES has no {name}")
    return Path(folder, name)
