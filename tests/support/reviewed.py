"""A run whose evaluation has been played, and that people are to judge."""

import io
from dataclasses import replace

from PIL import Image

from phoneyard.phone import CheckResult, Click, Episode, Finish, Scroll, Step, Verdict
from support.resources import a_run

MARKUP = "<img src=x onerror=alert(1)>"
SIZES = {"initial": (64, 128), "s3://weights/challenger": (54, 120)}
"""Of each checkpoint's screenshots."""


def picture(size, shade, format="PNG"):
    sink = io.BytesIO()
    Image.new("L", size, shade).save(sink, format)
    return sink.getvalue()


def played(policy, case, success=True, **changes):
    """Whatever can differ from one checkpoint to another does."""
    name, size = policy.rpartition("/")[2], SIZES[policy]
    swipe = Scroll(points=((500, 800), (500, 200)))
    actions = [Click(points=((500, 250),)), swipe if success else Finish(), Finish(text=MARKUP)]
    steps = tuple(
        Step(
            image=picture(size, 80 * number, "PNG" if name == "initial" else "JPEG"),
            width=size[0],
            height=size[1],
            package="org.example",
            action=action,
            thought=f"Thought {number} of {name} {MARKUP}",
            reply=f"{name} replies",
        )
        for number, action in enumerate(actions)
    )
    check = CheckResult(f"{name} saved it", success, MARKUP)
    episode = Episode(
        id=f"{name}.{case}",
        group=f"case-{case}",
        environment="mock",
        task=f"task-{case % 2}",
        seed=case,
        goal=f"Goal {case} {MARKUP}",
        phone=f"phone-of-{name}",
        stand_in=False,
        policy=policy,
        steps=steps,
        verdict=Verdict(scored=True, success=success, checks=(check,), reason=f"why {name} did"),
        judged_by="judge:wise",
    )
    return replace(episode, **changes)


def evaluated(lab, cases=2, **review):
    """The stage `compare` of the run `duel`. The model judge passed only the challenger."""
    spec = {"checkpoints": list(SIZES), "environments": ["mock", "real"], "review": review}
    stage = lab.run("duel", a_run(stages=[{"name": "compare", "eval": spec}])["spec"]).stage(
        "compare"
    )
    for policy in SIZES:
        episodes = [played(policy, case, policy != "initial") for case in range(cases)]
        stage.write_shard(episodes[0].id, episodes)
    return stage
