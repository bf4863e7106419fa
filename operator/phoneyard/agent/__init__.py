"""The node agent: it finds a machine's phones through adb, and serves the admitted ones."""

from phoneyard.agent.agent import Agent

__all__ = ["Agent"]
