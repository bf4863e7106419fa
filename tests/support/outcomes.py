"""Episodes made up for reports."""

from itertools import count

from phoneyard.phone import Episode, Step, Verdict

_IDS = count()


def step(**fields):
    return Step(**{"image": b"", "width": 1, "height": 1, "package": "", "action": None} | fields)


def outcome(success, *, steps=1, progress=0.0, reason="", scores=(), safety=None, **fields):
    """A `success` of None is unscored. `steps` may be their number."""
    verdict = Verdict(
        scored=success is not None,
        success=bool(success),
        progress=progress,
        reason=reason,
        scores=dict(scores),
        safety=safety,
    )
    usual = {
        "id": f"episode-{next(_IDS)}",
        "group": "",
        "environment": "mock",
        "task": "contacts.add",
        "seed": 0,
        "goal": "Add Zoë.",
        "phone": "world-0",
        "stand_in": False,
        "policy": "sft",
    }
    steps = (step(),) * steps if isinstance(steps, int) else tuple(steps)
    return Episode(steps=steps, verdict=verdict, **usual | fields)
