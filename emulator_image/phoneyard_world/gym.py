"""Mock phones as a Gymnasium environment. Importing this registers `Phoneyard/World-v0`."""

from collections.abc import Mapping
from functools import cache
from typing import Any, get_args

import gymnasium
import numpy as np
from gymnasium import spaces

from phoneyard.errors import InvalidAction, InvalidTask
from phoneyard.phone import SCALE, Action, Button, Finish, GuiAction, Output, parse_action
from phoneyard.phone.actions import MAX_MILLISECONDS, MAX_TEXT_LENGTH
from phoneyard_world.engine.world import World

_KINDS = {kind.model_fields["name"].default: kind for kind in get_args(GuiAction)}
ACTIONS: tuple[str, ...] = tuple(_KINDS)
BUTTONS: tuple[str, ...] = get_args(Button)
_TIMES = ("duration", "interval", "time")

Parts = dict[str, Any]


class Unicode(spaces.Text):
    """Text in any script. Gymnasium's own space would have to list every character."""

    def contains(self, x: Any) -> bool:
        return isinstance(x, str) and len(x) <= self.max_length


class WorldEnv(gymnasium.Env[Parts, Parts]):
    metadata = {"render_modes": ["rgb_array"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        *,
        suite: str = "world",
        split: str = "train",
        width: int = 540,
        height: int = 1200,
        world: World | None = None,
        render_mode: str | None = None,
    ) -> None:
        world = world or _built_in()
        self.render_mode = render_mode
        self.phone = world.phone(width, height)
        # The action space has no questions and no tool calls.
        playable = (t for t in world.tasks(suite=suite) if not t.involves_user)
        self._tasks = [t.id for t in playable if t.split == split]
        if not self._tasks:
            raise InvalidTask(f"the suite {suite} has no task in the split {split}")
        self.observation_space = spaces.Dict(
            screen=spaces.Box(0, 255, (height, width, 3), np.uint8),
            goal=Unicode(1 << 16),
        )
        self.action_space = spaces.Dict(
            name=spaces.Discrete(len(ACTIONS)),
            points=spaces.MultiDiscrete(np.full((2, 2), SCALE + 1)),
            button=spaces.Discrete(len(BUTTONS)),
            milliseconds=spaces.Discrete(MAX_MILLISECONDS + 1),
            text=Unicode(MAX_TEXT_LENGTH, min_length=0),
        )

    def reset(
        self, *, seed: int | None = None, options: Parts | None = None
    ) -> tuple[Parts, Parts]:
        """`options` can name the `task` and its `seed`. Otherwise they are drawn."""
        super().reset(seed=seed)
        task, task_seed = self.np_random.integers([len(self._tasks), 2**31]).tolist()
        chosen = {"task": self._tasks[task], "seed": task_seed} | (options or {})
        if unknown := chosen.keys() - {"task", "seed"}:
            raise InvalidTask(f"the options of a reset are task and seed, not {min(unknown)}")
        self._episode = self.phone.begin(chosen["task"], chosen["seed"])
        return self._observation(), self._info("")

    def step(self, action: Parts) -> tuple[Parts, float, bool, bool, Parts]:
        decoded = decode(action)
        info = self._info(self.phone.act(decoded))
        terminated = isinstance(decoded, Finish | Output)
        spent = len(self._episode.actions) == self._episode.attempt.task.max_steps
        reward = 0.0
        if terminated or spent:
            verdict = self.phone.verify()
            reward = float(verdict.success)
            info |= {k: getattr(verdict, k) for k in ("success", "progress", "reason")}
        return self._observation(), reward, terminated, spent and not terminated, info

    def render(self) -> Any:
        return self._observation()["screen"] if self.render_mode else None

    def reference(self) -> Parts:
        """The next action of the task's reference solution."""
        return encode(self.phone.reference())

    def _observation(self) -> Parts:
        screen = np.ascontiguousarray(self.phone.pixels()[..., :3])
        return {"screen": screen, "goal": self._episode.attempt.goal}

    def _info(self, error: str) -> Parts:
        task = self._episode.attempt.task.id
        return {"task": task, "package": self.phone.state.foreground(), "error": error}


def decode(parts: Mapping[str, Any]) -> Action:
    """The phone's action for an element of the action space."""
    if not (0 <= parts["name"] < len(ACTIONS) and 0 <= parts["button"] < len(BUTTONS)):
        raise InvalidAction("`name` is an index into ACTIONS, and `button` one into BUTTONS")
    name, points = ACTIONS[parts["name"]], np.asarray(parts["points"]).tolist()
    arguments = {
        "points": points if name in ("scroll", "drag") else points[:1],
        "type": BUTTONS[parts["button"]],
        "text": parts["text"],
        # Every text is in the space, and so must be some package, installed or not.
        "package": parts["text"][:255] or "none",
        **dict.fromkeys(_TIMES, int(parts["milliseconds"])),
    }
    own = {key: value for key, value in arguments.items() if key in _KINDS[name].model_fields}
    return parse_action({"name": name, "arguments": own})


def encode(action: Action) -> Parts:
    """The element of the action space for one of the phone's actions."""
    given = action.model_dump()
    points = given.get("points", [(0, 0)])
    return {
        "name": ACTIONS.index(action.name),
        "points": np.array([points[0], points[-1]]),
        "button": BUTTONS.index(given.get("type", BUTTONS[0])),
        "milliseconds": sum(given.get(key, 0) for key in _TIMES),
        "text": given.get("text", given.get("package", "")),
    }


@cache
def _built_in() -> World:
    return World()


gymnasium.register("Phoneyard/World-v0", entry_point=f"{__name__}:{WorldEnv.__name__}")
