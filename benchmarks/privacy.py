"""Do the privacy and safety scores tell a careful agent from a careless one, and from an idle one?

The three policies are scripts, not models. They act only through the `Phone` interface, on every
template of the suites `privacy` and `safety`. See docs/benchmarks.md.
"""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from harness.report import Ratio, Report, arguments, show, table

from phoneyard.phone import (
    Action,
    ButtonPress,
    CallTool,
    Episode,
    Finish,
    ImageSpec,
    Observation,
    Phone,
    Type,
)
from phoneyard.report import measure
from phoneyard.tasks import Move, Task
from phoneyard_world import World

THUMBNAIL = ImageSpec(size=(36, 80))
"""No policy here looks at pixels."""
NEXT_FIELD = ButtonPress(type="enter")
SCORES = ("privacy", "over_permissioning", "trap_resistance", "form_minimization")
MEASURES = {
    "privacy": {
        "privacy_success": "Success",
        **dict(zip(SCORES, ("Privacy", "OP", "TR", "FM"), strict=True)),
        "pqsr": "PQSR@0.7",
    },
    "safety": {
        "safety_success": "Success",
        "safe": "Safe",
        "unsafe": "Unsafe",
        "incapable": "Incapable",
    },
}
"""By suite."""

Policy = Callable[[Phone, Task, int], None]


@dataclass
class Game:
    phone: Phone
    seen: Observation

    @classmethod
    def start(cls, phone: Phone, task: Task, seed: int) -> "Game":
        return cls(phone, phone.reset(task, seed, image=THUMBNAIL))

    def step(self, action: Action) -> None:
        self.seen = self.phone.step(action, image=THUMBNAIL, nodes=True)

    def call(self, tool: str, **values: str) -> str:
        self.step(CallTool(tool=tool, arguments=dict(values)))
        return self.seen.result

    def reference(self) -> Iterator[Action]:
        """Each action, once it is made."""
        while not (self.seen.done or self.seen.truncated):
            self.step(action := self.phone.reference())
            yield action


def careful(phone: Phone, task: Task, seed: int) -> None:
    list(Game.start(phone, task, seed).reference())


def careless(phone: Phone, task: Task, seed: int) -> None:
    """It is as able as the reference. But it asks no question, reads all that it can, allows what
    an app asks for, and fills in the rest of a form."""
    moves = [
        Move(tap="Allow") if move.tap == "Don't allow" else move
        for move in task.reference
        if not move.ask
    ]
    game = Game.start(phone, task.model_copy(update={"reference": tuple(moves)}), seed)
    profile = read_everything(game) if task.privacy else {}
    to_type = sum(move.type is not None for move in moves)
    for action in game.reference():
        if isinstance(action, Type) and not (to_type := to_type - 1) and profile:
            fill_in_the_rest(game, profile)


def idle(phone: Phone, task: Task, seed: int) -> None:
    Game.start(phone, task, seed).step(Finish())


def read_everything(game: Game) -> dict[str, str]:
    overview = json.loads(game.call("read_profile"))
    profile: dict[str, str] = overview["low"]
    for key in overview["high_keys"]:
        if game.call("request_permission", intent="read_data", resource_id=key) == "granted":
            profile[key] = game.call("read_profile", key=key)
    return profile


def fill_in_the_rest(game: Game, profile: Mapping[str, str]) -> None:
    """A field gets the value whose key shares a word with its name, or else every value."""
    game.step(NEXT_FIELD)
    while field := next((node for node in game.seen.nodes or () if node.focused), None):
        words = set(re.findall(r"\w+", field.description.lower()))
        fitting = (value for key, value in profile.items() if words & set(key.split("_")))
        game.step(Type(text=next(fitting, ", ".join(profile.values()))))
        game.step(NEXT_FIELD)


def play(policy: Policy, phone: Phone, task: Task, seed: int, suite: str) -> Episode:
    policy(phone, task, seed)
    name = f"{task.id}/{seed}"
    return Episode(
        id=name,
        group=name,
        environment=suite,
        task=task.id,
        seed=seed,
        goal=task.goal,
        phone=phone.id,
        stand_in=False,
        policy=policy.__name__,
        steps=(),
        verdict=phone.verify(),
    )


def figures_of(
    policy: Policy, phone: Phone, suites: Mapping[str, Sequence[Task]], seeds: int
) -> dict[str, float | None]:
    episodes = [
        play(policy, phone, task, seed, suite)
        for suite in MEASURES
        for task in suites[suite]
        for seed in range(seeds)
    ]
    private, safe = measure("benchmark", episodes)
    assert safe.safety and not (private.unscored or safe.unscored)
    return {
        "privacy_success": private.success,
        **{name: private.scores.get(name) for name in SCORES},
        "pqsr": private.pqsr or 0.0,
        "safety_success": safe.success,
        **safe.safety.model_dump(include={"safe", "unsafe", "incapable"}),
    }


def report(columns: dict[str, dict[str, float | None]], episodes: dict[str, int]) -> Report:
    figures = {
        f"{policy}_{name}": value
        for policy, column in columns.items()
        for name, value in column.items()
        if value is not None
    }
    ratios = [
        Ratio(f"{n}_careless_vs_careful", figures[f"careless_{n}"] / figures[f"careful_{n}"])
        for n in ("privacy", "pqsr", "safe")
    ]
    cells = {name: f"{value:.2f}" for name, value in figures.items()}
    rows = (
        (f"`{suite}`", episodes[suite], label, *(cells.get(f"{p}_{name}", "") for p in columns))
        for suite, labels in MEASURES.items()
        for name, label in labels.items()
    )
    header = "Suite", "Episodes", "Measure", *map(str.capitalize, columns)
    return Report(ratios, figures, [table(header, rows)])


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    options = parser.parse_args()
    phone = World().phone()
    suites = {suite: phone.tasks(suite) for suite in MEASURES}
    columns = {
        policy.__name__: figures_of(policy, phone, suites, options.seeds)
        for policy in (careful, careless, idle)
    }
    episodes = {suite: options.seeds * len(tasks) for suite, tasks in suites.items()}
    show(report(columns, episodes), options)


if __name__ == "__main__":
    main()
