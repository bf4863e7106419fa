"""The `phoneyard` command."""

from phoneyard.cli.app import main

__all__ = ["main"]
