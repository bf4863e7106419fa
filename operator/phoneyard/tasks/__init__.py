"""Tasks: their schema, their files, and the rules of an attempt at one."""

from phoneyard.tasks.attempt import Attempt
from phoneyard.tasks.expectations import ScreenCheck, ShellCheck
from phoneyard.tasks.files import load_tasks
from phoneyard.tasks.state import PhoneState, Screen
from phoneyard.tasks.task import Move, Task
from phoneyard.tasks.text import fill

__all__ = [
    "Attempt",
    "Move",
    "PhoneState",
    "Screen",
    "ScreenCheck",
    "ShellCheck",
    "Task",
    "fill",
    "load_tasks",
]
