"""The PhoneDevices, watched for as long as someone looks, so that no page lists thousands anew."""

import asyncio
from collections.abc import Sequence
from contextlib import aclosing, suppress
from dataclasses import dataclass
from typing import Literal, Self

from phoneyard.api import API_VERSION, PhoneDevice
from phoneyard.api.meta import InvalidResource
from phoneyard.kube import Kube, KubeUnreachable, Object

Health = Literal["attention", "leased", "free", "resting"]

_RESTING = ("Cordoned", "Preparing", "Connecting", "Draining", "Scrubbing", "Deleting")
_FIRST_LIST_SECONDS = 30
_IDLE_SECONDS = 60


@dataclass(frozen=True, slots=True, kw_only=True)
class Tile:
    """What the wall shows of a device."""

    name: str
    state: str
    health: Health
    reason: str
    message: str
    model: str
    node: str
    holder: str
    battery: int | None
    stand_in: bool
    namespaces: tuple[str, ...]
    words: str
    """What a search looks in."""

    @classmethod
    def of(cls, device: PhoneDevice) -> Self:
        status, name = device.status, device.metadata.name
        ready, state = status.condition("Ready"), status.state or "Unseen"
        health: Health = "resting" if state in _RESTING else "attention"
        if state in ("Free", "Leased"):
            health = "free" if state == "Free" else "leased"
        labels = [f"{key}={value}" for key, value in device.metadata.labels.items()]
        reasons = [finding.reason for finding in status.quarantine]
        words = name, state, status.model, status.node, status.holder, *reasons, *labels
        return cls(
            name=name,
            state=state,
            health=health,
            reason=", ".join(reasons),
            message=ready.message if ready else "No agent has reported on it yet.",
            model=status.model or "",
            node=status.node or "",
            holder=status.holder or "",
            battery=status.battery_percent,
            stand_in=status.stand_in,
            namespaces=device.namespaces,
            words=" ".join(filter(None, words)).lower(),
        )

    def admits(self, namespace: str) -> bool:
        return namespace in self.namespaces or "*" in self.namespaces


class Devices:
    def __init__(self, kube: Kube) -> None:
        self._kube = kube
        self._tiles: list[Tile] = []
        self._known = asyncio.Event()
        self._watch: asyncio.Task[None] | None = None
        self._idle: asyncio.TimerHandle | None = None

    async def tiles(self) -> Sequence[Tile]:
        """By name. The caller has checked that the viewer may still list them."""
        if self._idle:
            self._idle.cancel()
        self._idle = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self.forget)
        self._watch = self._watch or asyncio.create_task(self._follow())
        try:
            await asyncio.wait_for(self._known.wait(), _FIRST_LIST_SECONDS)
        except TimeoutError:
            raise KubeUnreachable("the API server has not listed the PhoneDevices") from None
        return self._tiles

    def forget(self) -> None:
        if self._watch:
            self._watch.cancel()
        self._watch, self._tiles = None, []
        self._known.clear()

    async def _follow(self) -> None:
        made: dict[str, Tile | None] = {}
        async with aclosing(self._kube.follow(API_VERSION, "PhoneDevice")) as lists:
            async for bodies in lists:
                versions = {body["metadata"]["resourceVersion"]: body for body in bodies}
                made = {v: made[v] if v in made else _tile(body) for v, body in versions.items()}
                self._tiles = [tile for tile in made.values() if tile]
                self._known.set()
                # A busy farm changes many times a second. Meanwhile its events add up to one batch.
                await asyncio.sleep(0.5)


def _tile(body: Object) -> Tile | None:
    with suppress(InvalidResource):
        return Tile.of(PhoneDevice.read(body))
    return None
