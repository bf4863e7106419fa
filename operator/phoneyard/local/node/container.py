"""One container: a process that is probed, restarted by its pod's policy, and stopped."""

import asyncio
import math
import time
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from phoneyard.errors import PhoneyardError
from phoneyard.kube import Object
from phoneyard.kube.objects import timestamp
from phoneyard.local.files import last_lines, log_files
from phoneyard.local.node.probes import verdicts
from phoneyard.local.node.process import Context, kill_group, terminate
from phoneyard.local.node.status import lost
from phoneyard.local.processes import MARK, kill_all

_LONGEST_BACK_OFF = 300
_HEALTHY_SECONDS = 600
"""A run as long as this starts the back-off afresh."""


class Surroundings(Protocol):
    """What a container needs from its pod."""

    spec: Object

    async def prepare(self, container: Object) -> Context: ...
    async def warn(self, reason: str, message: str) -> None: ...
    def changed(self) -> None: ...


class Container:
    def __init__(self, spec: Object, pod: Surroundings, folder: Path) -> None:
        self._spec, self._pod = spec, pod
        self._log, self._previous_log = log_files(folder, spec["name"])
        self._process: asyncio.subprocess.Process | None = None
        self._stopping = asyncio.Event()
        self._kill_at = math.inf
        self._killer: asyncio.TimerHandle | None = None
        self.status: Object = {
            "name": spec["name"],
            "image": spec["image"],
            "imageID": "",
            "state": {"waiting": {"reason": "ContainerCreating"}},
            "lastState": {},
            "ready": False,
            "started": False,
            "restartCount": 0,
        }

    async def run(self) -> None:
        """Return when the container has ended for good."""
        back_off = 0
        while context := await self._prepare():
            began = time.monotonic()
            ending = await self._run_once(context)
            policy = self._pod.spec["restartPolicy"]
            again = policy == "Always" or (policy == "OnFailure" and ending["exitCode"] != 0)
            if self._stopping.is_set() or not again:
                self._update(state={"terminated": ending}, ready=False, started=False)
                return
            healthy = time.monotonic() - began > _HEALTHY_SECONDS
            back_off = 1 if healthy else min(2 * back_off or 1, _LONGEST_BACK_OFF)
            waiting = {"reason": "CrashLoopBackOff", "message": f"restarting in {back_off} s"}
            self._log.replace(self._previous_log)
            self._update(state={"waiting": waiting}, lastState={"terminated": ending})
            self._update(ready=False, started=False)
            await self._pause(back_off)
        self._update(**lost(self.status | {"state": self.status["lastState"]}))

    def stop(self, grace: float) -> None:
        """End it for good. A later call can only shorten the grace period."""
        self._stopping.set()
        self._terminate(grace)

    async def _prepare(self) -> Context | None:
        """Wait for the volumes and variables. None means that it was stopped first."""
        delay, reported = 0.25, None
        while not self._stopping.is_set():
            try:
                context = await self._pod.prepare(self._spec)
                return None if self._stopping.is_set() else context
            except (PhoneyardError, OSError) as error:
                # A first failure is usually the API server not knowing yet that the pod is ours.
                if delay > 0.25 and str(error) != reported:
                    reported = str(error)
                    waiting = {"reason": "CreateContainerConfigError", "message": reported}
                    self._update(state={"waiting": waiting})
                    await self._pod.warn("Failed", reported)
            await self._pause(delay)
            delay = min(2 * delay, 5)
        return None

    async def _run_once(self, context: Context) -> Object:
        started = timestamp()
        self._update(restartCount=self.status["restartCount"] + bool(self.status["lastState"]))
        self._log.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            with self._log.open("ab") as output:
                command = [*self._spec["command"], *self._spec.get("args", [])]
                process = await context.spawn(command, output)
        except (OSError, ValueError) as error:
            ending = {"exitCode": 128, "reason": "StartError", "message": str(error)}
        else:
            self._update(state={"running": {"startedAt": started}})
            ending = self._describe(await self._supervise(process, context))
        return ending | {"startedAt": started, "finishedAt": timestamp()}

    async def _supervise(self, process: asyncio.subprocess.Process, context: Context) -> int:
        self._process, self._kill_at = process, math.inf
        if self._stopping.is_set():
            self._terminate(0)
        async with asyncio.TaskGroup() as tasks:
            probing = tasks.create_task(self._probe(context))
            code = await process.wait()
            self._process = None
            kill_group(process)
            probing.cancel()
            if self._killer:
                self._killer.cancel()
        await asyncio.to_thread(kill_all, context.base[MARK])
        return code if code >= 0 else 128 - code

    def _describe(self, code: int) -> Object:
        ending = {"exitCode": code, "reason": "Error" if code else "Completed"}
        if code and self._spec["terminationMessagePolicy"] == "FallbackToLogsOnError":
            ending["message"] = last_lines(self._log, 80)[-2048:]
        return ending

    def _terminate(self, grace: float) -> None:
        loop = asyncio.get_running_loop()
        if self._process is None or loop.time() + grace >= self._kill_at:
            return
        if self._kill_at == math.inf:
            terminate(self._process)
        if self._killer:
            self._killer.cancel()
        self._kill_at = loop.time() + grace
        self._killer = loop.call_at(self._kill_at, kill_group, self._process)

    async def _probe(self, context: Context) -> None:
        startup = verdicts("startupProbe", self._spec, context)
        if "startupProbe" in self._spec and not await anext(startup):
            await self._give_up("startupProbe")
            return
        self._update(started=True, ready="readinessProbe" not in self._spec)
        async with asyncio.TaskGroup() as tasks:
            if "readinessProbe" in self._spec:
                tasks.create_task(self._probe_readiness(context))
            if "livenessProbe" in self._spec:
                tasks.create_task(self._probe_liveness(context))

    async def _probe_readiness(self, context: Context) -> None:
        async for ready in verdicts("readinessProbe", self._spec, context):
            self._update(ready=ready)

    async def _probe_liveness(self, context: Context) -> None:
        async for alive in verdicts("livenessProbe", self._spec, context):
            if not alive:
                await self._give_up("livenessProbe")
                return

    async def _give_up(self, probe: str) -> None:
        if self._stopping.is_set():
            return
        await self._pod.warn("Unhealthy", f"container {self._spec['name']} failed its {probe}")
        key = "terminationGracePeriodSeconds"
        self._terminate(self._spec[probe].get(key, self._pod.spec[key]))

    async def _pause(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._stopping.wait(), seconds)

    def _update(self, **changes: object) -> None:
        if self.status | changes != self.status:
            self.status = self.status | changes
            self._pod.changed()
