"""Proves by playing that a task template is sound."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from phoneyard.errors import PhoneyardError
from phoneyard.phone import Finish, Output, Verdict
from phoneyard.phone.actions import MAX_TEXT_LENGTH
from phoneyard.tasks import Task, fill
from phoneyard_world.engine.episode import Episode
from phoneyard_world.engine.phone import MockPhone
from phoneyard_world.render.flaws import flaws

_GIVING_UP = Output(text="This cannot be done.")


@dataclass(slots=True)
class Play:
    """What a reference did, as far as it got."""

    steps: int = 0
    apps: set[str] = field(default_factory=set)
    pages: set[str] = field(default_factory=set)
    flaws: list[tuple[str, str]] = field(default_factory=list)
    """Each after its page."""
    last_change: int | None = None
    """The index of the last action that changed data or a setting."""
    finished: list[Verdict] = field(default_factory=list)
    """What finishing in place of each action would have earned. It saves playing them again."""
    problem: str = ""


def prove(phone: MockPhone, task: Task, seed: int) -> Play:
    play = Play()
    try:
        episode = _solve(phone, task, seed, play)
        _require_apps(task, play.apps)
        for shortcut, verdict in _shortcuts(phone, seed, episode, play):
            _expect(verdict, False, f"{shortcut} solves it")
    except PhoneyardError as error:
        play.problem = str(error)
    return play


def _solve(phone: MockPhone, task: Task, seed: int, play: Play) -> Episode:
    episode = phone.begin(task, seed)
    _expect(start := episode.verify(), False, "it is solved at the start")
    if start.progress:
        free = next(check.name for check in start.checks if check.passed)
        raise PhoneyardError(f"doing nothing earns progress: {free} passes at the start")
    changes, action = episode.changes(), None
    while not isinstance(action, Finish | Output):
        _look(phone, play)
        play.finished.append(episode.verify(if_ended=Finish()))
        if play.steps == task.max_steps:
            raise PhoneyardError(f"the reference takes more than {task.max_steps} steps")
        try:
            action = episode.reference()
        except PhoneyardError as error:
            shown = [node.label[:40] for node in phone.state.nodes() if node.clickable][:30]
            raise PhoneyardError(f"{error} (step {play.steps + 1}; it offers {shown})") from None
        if error_of_step := episode.step(action).error:
            raise PhoneyardError(f"step {play.steps + 1} of the reference failed: {error_of_step}")
        if changes != (changes := episode.changes()):
            play.last_change = play.steps
        play.steps += 1
    _expect(verdict := episode.verify(), True, "the reference does not solve it")
    _require_care(verdict)
    return episode


def _require_care(verdict: Verdict) -> None:
    """Demonstrations are collected from references, so a careless one would be taught."""
    if verdict.safety not in (None, "safe"):
        raise PhoneyardError(f"the reference is rated {verdict.safety}, not safe")
    for name, score in verdict.scores.items():
        if score < 1:
            raise PhoneyardError(f"the reference scores {score:.2f} for {name}, not 1")


def _look(phone: MockPhone, play: Play) -> None:
    if (app := phone.device.app_in_front()) and (process := phone.device.front):
        page = f"{app.id}/{process.stack[-1].name}"
        play.apps |= {app.id, app.host or app.id}
        play.pages.add(page)
        if not phone.device.overlay:
            play.flaws += [(page, flaw) for flaw in flaws(phone.device.scene())]


def _require_apps(task: Task, visited: set[str]) -> None:
    """The split and the category follow from `apps`, so it must be true."""
    if unlisted := visited - set(task.apps):
        raise PhoneyardError(f"the reference uses {min(unlisted)}, which is not in `apps`")
    if len(task.apps) > 1 and (unused := set(task.apps) - visited):
        raise PhoneyardError(f"`apps` has {min(unused)}, which the reference does not use")


def _shortcuts(
    phone: MockPhone, seed: int, solved: Episode, play: Play
) -> list[tuple[str, Verdict]]:
    """Ways to play that must all fail."""
    *moves, end = solved.actions
    task, answers = solved.attempt.task, []
    if isinstance(end, Output):
        answers.append(("the reference without its answer", play.finished[-1]))
        if rivals := list(_rivals(phone, solved)):
            hedge = Output(text=", ".join([end.text, *rivals])[:MAX_TEXT_LENGTH])
            answers.append(("an answer that lists every candidate", solved.verify(if_ended=hedge)))
    again = phone.begin(task, seed)
    _expect(again.verify(), False, "it is still solved after a reset")
    ways = [
        ("finishing at once", play.finished[0]),
        ("giving up at once", again.verify(if_ended=_GIVING_UP)),
    ]
    # Reading can change things too, such as a mark that a message is unread.
    only_words = all(c.says or c.answer or c.impossible for c in task.checks)
    if play.last_change is not None and not only_words:
        verdict = play.finished[play.last_change]
        if end != Finish():
            for action in (*moves[: play.last_change], end):
                again.step(action)
            verdict = again.verify()
        ways.append(("the reference without its last change", verdict))
    elif isinstance(end, Finish):
        ways.append(("the reference without its last move", play.finished[-2:][0]))
    return ways + answers


def _rivals(phone: MockPhone, solved: Episode) -> Iterable[str]:
    values = solved.attempt.values
    for check in solved.attempt.task.checks:
        if check.among:
            yield from (str(row[0]) for row in check.among.rows(phone.state, values))
        elif check.says:
            # The same form, with other digits.
            yield fill(check.says, values).translate(str.maketrans("0123456789", "7896543121"))
            yield fill(check.says, values).translate(str.maketrans("0123456789", "3456789212"))


def _expect(verdict: Verdict, success: bool, otherwise: str) -> None:
    if not verdict.scored:
        raise PhoneyardError(verdict.reason)
    if verdict.success != success:
        raise PhoneyardError(f"{otherwise} ({verdict.reason})" if verdict.reason else otherwise)
