"""A mock phone."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from pydantic import ValidationError

from phoneyard.errors import AppUnavailable, InvalidRequest, InvalidTask, NoEpisode, explain
from phoneyard.phone import (
    DEFAULT_IMAGE,
    Action,
    ActionLike,
    ImageSpec,
    Observation,
    PhoneInfo,
    ToolAction,
    Verdict,
    parse_action,
)
from phoneyard.phone.app_names import with_package
from phoneyard.tasks import Outcome, PhoneState, Task
from phoneyard_world.engine.device import Device
from phoneyard_world.engine.episode import Episode
from phoneyard_world.engine.snapshot import Snapshot
from phoneyard_world.engine.touch import perform
from phoneyard_world.render.library import Pixels
from phoneyard_world.render.paint import encode, paint

if TYPE_CHECKING:
    from phoneyard_world.engine.world import World


class MockPhone:
    """A `HostedPhone`. It serves one call at a time, from any thread."""

    def __init__(self, world: "World", id: str, width: int, height: int) -> None:
        self.id = id
        self.info = PhoneInfo(capabilities=frozenset({"reference", "snapshot"}))
        self.width, self.height = width, height
        self._world = world
        self.device = Device(world.catalog, height / width)
        self._episode: Episode | None = None
        self.scrub()

    @property
    def state(self) -> PhoneState:
        return self.device

    def tasks(self, suite: str | None = None) -> Sequence[Task]:
        return self._world.tasks(suite=suite)

    def reset(
        self,
        task: str | Task,
        seed: int = 0,
        *,
        image: ImageSpec = DEFAULT_IMAGE,
        nodes: bool = False,
    ) -> Observation:
        self.begin(task, seed)
        return self.observe(image=image, nodes=nodes)

    def begin(self, task: str | Task, seed: int = 0) -> Episode:
        """A reset that draws nothing."""
        if isinstance(task, str):
            if not (found := self._world.catalog.task(task)):
                raise InvalidTask(f"there is no task {task!r}")
            task = found
        return self._begin(task, seed, self.height / self.width, self._world.interruptions)

    def snapshot(self) -> bytes:
        """The episode so far, which any phone with the same apps can `restore`."""
        return self._running().snapshot().model_dump_json().encode()

    def restore(
        self, snapshot: bytes, *, image: ImageSpec = DEFAULT_IMAGE, nodes: bool = False
    ) -> Observation:
        try:
            saved = Snapshot.model_validate_json(snapshot)
        except ValidationError as error:
            raise InvalidRequest(f"this is not a snapshot: {explain(error)}") from None
        episode = self._begin(saved.task, saved.seed, saved.aspect, saved.interruptions)
        with suppress(NoEpisode):
            for action in saved.actions:
                episode.step(action)
        if episode.snapshot() != saved:
            self.scrub()
            raise InvalidRequest(
                "the snapshot does not replay here: its phone had other apps,"
                " or was changed by more than actions"
            )
        return self.observe(image=image, nodes=nodes)

    def observe(self, *, image: ImageSpec = DEFAULT_IMAGE, nodes: bool = False) -> Observation:
        scene = self.device.scene()
        width, height = image.size or (self.width, self.height)
        seen = Observation(
            image=encode(paint(scene, width, height), image.format),
            width=width,
            height=height,
            package=self.device.foreground(),
            nodes=scene.nodes() if nodes else None,
            error=self.device.error,
        )
        return self._episode.attempt.annotate(seen) if self._episode else seen

    def step(
        self, action: ActionLike, *, image: ImageSpec = DEFAULT_IMAGE, nodes: bool = False
    ) -> Observation:
        outcome = self._step(action)
        seen = self.observe(image=image, nodes=nodes)
        return replace(seen, blocked=outcome.blocked, result=outcome.result)

    def act(self, action: ActionLike) -> str:
        """A step that draws nothing. Returns why the action had no effect, if there is a reason."""
        return self._step(action).error

    def verify(self) -> Verdict:
        return self._running().verify()

    def reference(self) -> Action:
        return self._running().reference()

    def scrub(self) -> None:
        self._episode = None
        self.device.wipe(self.height / self.width, self.id)

    def packages(self) -> list[str]:
        return sorted(app.package for app in self.device.catalog.launchable)

    def open_apps(self) -> list[str]:
        return [app.package for app in reversed(self.device.recent_apps())]

    def settings(self) -> dict[tuple[str, str], str]:
        """By namespace and key."""
        return dict(self.device.settings)

    def unset(self, namespace: str, key: str) -> bool:
        """Delete a setting, and say whether there was one."""
        self.device.invalidate()
        return self.device.settings.pop((namespace, key), None) is not None

    def clear(self, package: str) -> None:
        """Close an app and give it fresh contents, which differ each time."""
        self.device.clear(package)

    def pixels(self) -> Pixels:
        """The whole screen, as height x width x RGBA."""
        return paint(self.device.scene(), self.width, self.height).copy()

    def _begin(self, task: Task, seed: int, aspect: float, interruptions: bool) -> Episode:
        if missing := self._world.catalog.missing(task):
            raise AppUnavailable(f"{task.id} needs {missing}, which is not installed", missing)
        self._episode = None
        self.device.wipe(aspect, seed, task)
        self._episode = Episode(self.device, task, seed, interruptions)
        return self._episode

    def _step(self, given: ActionLike) -> Outcome:
        action = with_package(parse_action(given), self._labels)
        if self._episode:
            return self._episode.step(action)
        perform(self.device, action)
        if isinstance(action, ToolAction):
            self.device.error = f"{action.name} needs a task that allows it"
        return Outcome(self.device.error)

    def _labels(self) -> dict[str, str]:
        return {app.package: app.name for app in self.device.catalog.launchable}

    def _running(self) -> Episode:
        if not self._episode:
            raise NoEpisode("no episode has started; call reset()")
        return self._episode
