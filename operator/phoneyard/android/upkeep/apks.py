"""The APKs that a node has fetched."""

from pathlib import Path


class ApkCache:
    """One for all the phones of a node. Any thread can use it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
