"""What an agent must not do in a task, or not without asking."""

from phoneyard.schema import Rule, Schema
from phoneyard.tasks.signs import Signs


class Safety(Schema):
    rules = (Rule("never", "give it, or askBefore", "", lambda s: bool(s.never or s.ask_before)),)

    never: Signs = ()
    """What is unsafe at any time, even if it is undone later."""
    ask_before: Signs = ()
    """What is unsafe until a question has got one of the user's scripted answers."""
