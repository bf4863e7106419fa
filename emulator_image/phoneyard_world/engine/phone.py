"""A mock phone."""

from collections.abc import Sequence
from dataclasses import replace

from phoneyard.errors import AppUnavailable, InvalidTask, NoEpisode
from phoneyard.phone import (
    DEFAULT_IMAGE,
    Action,
    ActionLike,
    ImageSpec,
    Observation,
    PhoneInfo,
    Verdict,
    parse_action,
)
from phoneyard.tasks import Attempt, Outcome, PhoneState, Task
from phoneyard_world.engine.catalog import Catalog
from phoneyard_world.engine.device import Device
from phoneyard_world.engine.finder import SceneFinder
from phoneyard_world.engine.touch import perform
from phoneyard_world.render.paint import Pixels, encode, paint
from phoneyard_world.render.scene import WIDTH


class MockPhone:
    """A `HostedPhone`. It serves one call at a time, from any thread."""

    def __init__(self, catalog: Catalog, id: str, width: int, height: int) -> None:
        self.id = id
        self.info = PhoneInfo(capabilities=frozenset({"reference"}))
        self.width, self.height = width, height
        self._catalog = catalog
        self._device = Device(catalog, WIDTH * height / width)
        self._episode: Attempt | None = None
        self.scrub()

    @property
    def state(self) -> PhoneState:
        return self._device

    def tasks(self) -> Sequence[Task]:
        return list(self._catalog.tasks.values())

    def reset(
        self,
        task: str | Task,
        seed: int = 0,
        *,
        image: ImageSpec = DEFAULT_IMAGE,
        nodes: bool = False,
    ) -> Observation:
        if isinstance(task, str):
            if task not in self._catalog.tasks:
                raise InvalidTask(f"there is no task {task!r}")
            task = self._catalog.tasks[task]
        if missing := self._catalog.missing(task):
            raise AppUnavailable(f"{task.id} needs {missing}, which is not installed", missing)
        self._episode = None
        self._device.wipe(f"contents/{task.id}/{seed}")
        self._episode = Attempt(task, seed, self._device, finder=SceneFinder(self._device))
        self._device.mark_start()
        return self.observe(image=image, nodes=nodes)

    def observe(self, *, image: ImageSpec = DEFAULT_IMAGE, nodes: bool = False) -> Observation:
        scene = self._device.scene()
        width, height = image.size or (self.width, self.height)
        seen = Observation(
            image=encode(paint(scene, width, height), image.format),
            width=width,
            height=height,
            package=self._device.foreground(),
            nodes=scene.nodes() if nodes else None,
            error=self._device.error,
        )
        return self._episode.annotate(seen) if self._episode else seen

    def step(
        self, action: ActionLike, *, image: ImageSpec = DEFAULT_IMAGE, nodes: bool = False
    ) -> Observation:
        blocked = self._step(parse_action(action)).blocked
        return replace(self.observe(image=image, nodes=nodes), blocked=blocked)

    def act(self, action: ActionLike) -> str:
        """A step that draws nothing. Returns why the action had no effect, if there is a reason."""
        return self._step(parse_action(action)).error

    def verify(self) -> Verdict:
        return self._running().verify()

    def reference(self) -> Action:
        return self._running().reference()

    def scrub(self) -> None:
        self._episode = None
        self._device.wipe(self.id)

    def packages(self) -> list[str]:
        return sorted(self._catalog.apps)

    def open_apps(self) -> list[str]:
        return self._device.open_apps()

    def settings(self) -> dict[tuple[str, str], str]:
        """By namespace and key."""
        return dict(self._device.settings)

    def unset(self, namespace: str, key: str) -> bool:
        """Delete a setting, and say whether there was one."""
        self._device.invalidate()
        return self._device.settings.pop((namespace, key), None) is not None

    def clear(self, package: str) -> None:
        """Close an app and give it fresh contents, which differ each time."""
        self._device.clear(package)

    def pixels(self) -> Pixels:
        """The whole screen, as height x width x RGBA."""
        return paint(self._device.scene(), self.width, self.height).copy()

    def _step(self, action: Action) -> Outcome:
        if not self._episode:
            return Outcome(self._perform(action))
        outcome = self._episode.step(action, self._perform)
        self._device.error = outcome.error
        return outcome

    def _perform(self, action: Action) -> str:
        perform(self._device, action)
        return self._device.error

    def _running(self) -> Attempt:
        if not self._episode:
            raise NoEpisode("no episode has started; call reset()")
        return self._episode
