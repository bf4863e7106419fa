"""Tasks: their schema, their files, and the rules of an attempt at one."""

from phoneyard.tasks.attempt import Attempt
from phoneyard.tasks.expectations import ScreenCheck, ShellCheck
from phoneyard.tasks.files import load_tasks, read_files
from phoneyard.tasks.guards import Guards
from phoneyard.tasks.state import DatabaseFile, PhoneState, Screen
from phoneyard.tasks.task import Move, Task
from phoneyard.tasks.text import fill
from phoneyard.tasks.tools import Tools
from phoneyard.tasks.trace import Event
from phoneyard.tasks.warden import Outcome, Warden

__all__ = [
    "Attempt",
    "DatabaseFile",
    "Event",
    "Guards",
    "Move",
    "Outcome",
    "PhoneState",
    "Screen",
    "ScreenCheck",
    "ShellCheck",
    "Task",
    "Tools",
    "Warden",
    "fill",
    "load_tasks",
    "read_files",
]
