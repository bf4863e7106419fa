"""What goes on beside a soak's run: lease clients, and someone who watches the dashboard."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from harness.visitor import NAMESPACE, Visitor
from phoneyard import AsyncClient
from phoneyard.phone import ButtonPress, OpenApp

STAND_INS = "phoneyard.dev/stand-in=true"
ACTIONS = OpenApp(package="com.android.settings"), ButtonPress(type="home")
LEASE_TIMEOUT = 120


class Load:
    """Each loop does the same over and over, so its cost should stay the same."""

    def __init__(self) -> None:
        self.work: Counter[str] = Counter()
        self._waits: defaultdict[str, list[float]] = defaultdict(list)

    def take_waits(self) -> dict[str, list[float]]:
        waits, self._waits = self._waits, defaultdict(list)
        return waits

    async def lease_mock_phones(self, farm: AsyncClient) -> None:
        while True:
            await self._play(farm, "")
            await asyncio.sleep(0.1)

    async def come_and_go(self) -> None:
        """As short scripts do, each with connections of its own."""
        while True:
            async with AsyncClient.connect(relay=True) as farm:
                await self._play(farm, ", relayed")
            await asyncio.sleep(2)

    async def lease_stand_ins(self, farm: AsyncClient) -> None:
        while True:
            async with farm.lease(selector=STAND_INS, timeout=LEASE_TIMEOUT) as lease:
                for action in ACTIONS:
                    with self._timed("A step on a stand-in"):
                        await lease.phones[0].step(action)
            self.work.update({"lease": 1, "stand-in step": len(ACTIONS)})
            await asyncio.sleep(2)

    async def watch(self, visitor: Visitor, run: str) -> None:
        def look() -> None:
            for page in ("farm", "runs", f"runs/{run}", f"runs/{run}/curves"):
                visitor.get(f"{NAMESPACE}/{page}")
            visitor.episode(visitor.episodes(run)[0])

        while True:
            with self._timed("A round of pages"):
                await asyncio.to_thread(look)
            self.work["round of pages"] += 1
            await asyncio.sleep(5)

    async def _play(self, farm: AsyncClient, how: str) -> None:
        with self._timed(f"A lease of a mock phone{how}"):
            lease = await farm.lease(pool="world", timeout=LEASE_TIMEOUT)
        async with lease:
            await lease.phones[0].reset("contacts.open", seed=self.work["lease"])
            for action in ACTIONS:
                with self._timed(f"A step on a mock phone{how}"):
                    await lease.phones[0].step(action)
        self.work.update({"lease": 1, "mock step": len(ACTIONS)})

    @contextmanager
    def _timed(self, kind: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self._waits[kind].append(1000 * (time.perf_counter() - began))
