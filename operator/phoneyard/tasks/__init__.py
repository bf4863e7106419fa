"""Tasks: their schema, their files, and the rules of an attempt at one."""

from phoneyard.tasks.attempt import Attempt
from phoneyard.tasks.files import load_tasks
from phoneyard.tasks.state import PhoneState, StateError
from phoneyard.tasks.task import Move, Task, fill

__all__ = ["Attempt", "Move", "PhoneState", "StateError", "Task", "fill", "load_tasks"]
