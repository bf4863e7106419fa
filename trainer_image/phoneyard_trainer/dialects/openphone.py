"""OpenPhone: the screenshot has numbered marks, and the memory is the model's own assessments."""

from collections.abc import Sequence

from phoneyard.errors import InvalidAction
from phoneyard.phone import (
    Action,
    ButtonPress,
    Click,
    Finish,
    LongPress,
    Output,
    Point,
    Scroll,
    Step,
    Type,
    Wait,
)
from phoneyard_trainer.dialects import marks, swipes
from phoneyard_trainer.dialects.calls import Call, action, as_json, read_python_call
from phoneyard_trainer.dialects.dialect import Dialect, NeedsTree, Prompt, Reply, Screen, Unwritable
from phoneyard_trainer.dialects.history import reasoning_and_summary, summary_of, with_summary

_INSTRUCTIONS = """\
You operate an Android phone, one action at a time. Elements of the screenshot carry numbers.
tap(5), long_press(5): touch the element with that number.
swipe(5, "up", "medium"): from that element, the finger moves up, down, left or right, for a
short, medium or long way.
text("words"): types into the focused field.
back(), home(), enter(), wait(seconds).
finish("the answer, if the task asks for one").
Reply in three parts. Later steps will see only the second.
<REASONING>
What you see, and what follows from it.
</REASONING>
<STATE_ASSESSMENT>
Where you are, what is done, and what comes next.
</STATE_ASSESSMENT>
<CALLED_FUNCTION>
One call.
</CALLED_FUNCTION>\
"""
_FUNCTIONS = {
    "tap": ("index",),
    "long_press": ("index",),
    "swipe": ("index", "direction", "dist"),
    "text": ("input_str",),
    "type": ("input_str",),
    "launch": ("app_name",),
    "wait": ("interval",),
    "finish": ("message",),
    **dict.fromkeys(("back", "home", "enter"), ()),
}
_TAGS = _REASONING, _ASSESSMENT, _CALL = "REASONING", "STATE_ASSESSMENT", "CALLED_FUNCTION"


class OpenPhone(Dialect):
    name = "openphone"
    image_size = (560, 1232)
    max_reply_tokens = 1024
    reads_nodes = True
    instructions = _INSTRUCTIONS

    def prompt(self, goal: str, history: Sequence[Step], screen: Screen) -> Prompt:
        # A reply whose call could not be carried out may still have assessed the screen.
        memory = [_section(step.reply, _ASSESSMENT) or summary_of(step) for step in history]
        nodes = screen.nodes
        image = marks.draw(screen.image, marks.marked(nodes)) if nodes else screen.image
        text = f"{goal}\nHistory Information: {memory}\n Current Information: "
        return Prompt((text, image), self.instructions)

    def parse(self, text: str, screen: Screen) -> Reply:
        call = _call(text)
        reasoning, assessment = thinking(text)
        return with_summary(_read(call, screen), reasoning or call.prose, assessment)

    def write(self, reply: Reply, screen: Screen) -> str:
        sections = (*reasoning_and_summary(reply), _write(reply.action, screen))
        return "\n".join(
            f"<{tag}>\n{text}\n</{tag}>" for tag, text in zip(_TAGS, sections, strict=True)
        )


def thinking(text: str) -> tuple[str, str]:
    """A reply's reasoning and its assessment. One that is missing is empty."""
    return _section(text, _REASONING), _section(text, _ASSESSMENT)


def format_score(text: str) -> float:
    """OpenPhone's reward: each section earns its weight, and any text outside them halves that."""
    score = 0
    for tag, tenths in zip(_TAGS, (3, 3, 4), strict=True):
        before, _, rest = text.partition(f"<{tag}>")
        _, closed, after = rest.partition(f"</{tag}>")
        if closed:
            text, score = before + after, score + tenths
    return score / (20 if text.strip() else 10)


def same_call(first: str, second: str) -> bool:
    try:
        a, b = _call(first), _call(second)
    except InvalidAction:
        return False
    return (a.name, a.arguments) == (b.name, b.arguments)


def _call(text: str) -> Call:
    _, tag, called = text.partition(f"<{_CALL}>")
    if not tag and f"<{_REASONING}>" in text:
        raise InvalidAction(f"the reply has no <{_CALL}>")
    return read_python_call(called if tag else text, _FUNCTIONS)


def _section(text: str, tag: str) -> str:
    inside, closing, _ = text.partition(f"<{tag}>")[2].partition(f"</{tag}>")
    return inside.strip() if closing else ""


def _read(call: Call, screen: Screen) -> Action:
    match call.name:
        case "tap":
            return Click(points=(_center(call, screen),))
        case "long_press":
            return LongPress(points=(_center(call, screen),))
        case "swipe":
            return swipes.read_lab_swipe(call, _center(call, screen), screen)
        case "text" | "type":
            return action("type", text=call.text("input_str", "text"))
        case "launch":
            return action("open_app", package=call.text("app_name"))
        case "wait":
            return action("wait", time=round(call.number("interval", "seconds", default=5) * 1000))
        case "finish":
            return action("finish", text=call.text("message", default=""))
    return action("button_press", type=call.name)


def _center(call: Call, screen: Screen) -> Point:
    number = call.number("index")
    if screen.nodes is None:
        raise NeedsTree(f"element {number:g} cannot be found on a screen without a UI tree")
    marked = marks.marked(screen.nodes)
    if not (number.is_integer() and 1 <= number <= len(marked)):
        raise InvalidAction(f"there is no element {number:g}; the screen has {len(marked)}")
    return marked[int(number) - 1].bounds.center


def _write(taken: Action, screen: Screen) -> str:
    nodes = screen.nodes or ()
    match taken:
        case Click() | LongPress() if number := marks.mark_for_tap(taken.points[0], nodes):
            return f"{'tap' if isinstance(taken, Click) else 'long_press'}({number})"
        case Scroll() if number := marks.mark_for_swipe(taken.points[0], nodes):
            direction, distance = swipes.write_lab_swipe(taken, screen)
            return f'swipe({number}, "{direction}", "{distance}")'
        case Type(text=text):
            return f"text({as_json(text)})"
        case ButtonPress(type=button) if button != "menu":
            return f"{button}()"
        case Wait(time=time):
            return f"wait({time / 1000:g})"
        case Output(text=text) | Finish(text=text):
            return f"finish({as_json(text)})"
    raise Unwritable(f"openphone has no such {taken.name} on this screen")
