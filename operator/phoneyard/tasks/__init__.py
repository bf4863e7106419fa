"""Tasks: their schema, their files, and the rules of an attempt at one."""

from phoneyard.tasks.attempt import Attempt
from phoneyard.tasks.files import load_tasks
from phoneyard.tasks.state import PhoneState
from phoneyard.tasks.task import Move, Task, fill

__all__ = ["Attempt", "Move", "PhoneState", "Task", "fill", "load_tasks"]
