"""The node agent: it finds a machine's phones through adb, and serves the admitted ones."""

from phoneyard.agent.agent import Agent
from phoneyard.agent.gauges import Gauges
from phoneyard.agent.pace import Pace

__all__ = ["Agent", "Gauges", "Pace"]
