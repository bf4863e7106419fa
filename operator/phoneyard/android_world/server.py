"""The routes of AndroidWorld's `server/android_server.py`."""

import logging
import time
from collections.abc import Mapping
from typing import TypeVar
from urllib.parse import urlencode

import urllib3
from PIL import Image
from pydantic import BaseModel, Field, ValidationError

from phoneyard.android_world.frames import decode_frame
from phoneyard.errors import InvalidRequest, PhoneLost, StateError, explain

TIMEOUT = 120.0
MAX_REPLY_BYTES = 128 << 20
"""A frame of 1440x3120 white pixels takes 63 MB."""
_CHUNK_BYTES = 1 << 20
_BOOT_POLL_SECONDS = 1.0

log = logging.getLogger(__name__)


class Health(BaseModel):
    status: str
    stand_in: bool = False
    """Only a stand-in for the server sends this."""


class _Names(BaseModel):
    task_list: list[str]


class _Goal(BaseModel):
    goal: str = Field(min_length=1)


class _Score(BaseModel):
    score: float = Field(ge=0, le=1)


_Reply = TypeVar("_Reply", bound=BaseModel)


class Server:
    """A call raises `StateError` if the server refuses it, and `PhoneLost` if it gives no answer.

    No call is sent twice, since the first may have had its effect.
    """

    def __init__(self, url: str, timeout: float = TIMEOUT) -> None:
        if not url.startswith(("http://", "https://")):
            raise InvalidRequest(f"{url!r} is not of the form http://HOST:PORT")
        self.url = url.rstrip("/")
        self._timeout = timeout
        # uvicorn closes a connection that has been idle for 5 s, which a call could just miss.
        self._http = urllib3.PoolManager(retries=False, headers={"Connection": "close"})

    def health(self) -> Health:
        return self._get(Health, "/health")

    def wait_until_up(self, seconds: float) -> None:
        """It listens only once Android has booted and has its apps."""
        give_up = time.monotonic() + seconds
        log.info("waiting up to %g s for %s", seconds, self.url)
        while True:
            try:
                self.health()
                return
            except (PhoneLost, StateError) as error:
                if time.monotonic() > give_up:
                    raise PhoneLost(f"it has not started in {seconds:g} s: {error}") from None
            time.sleep(_BOOT_POLL_SECONDS)

    def task_names(self) -> list[str]:
        return self._get(_Names, "/suite/task_list", max_index=-1).task_list

    def draw_tasks(self, seed: int) -> None:
        """Replace every task by one instance with this seed. None of them is torn down."""
        self._call("GET", "/suite/reinitialize", {"n_task_combinations": 1, "seed": seed})

    def initialize(self, task: str) -> None:
        self._call("POST", "/task/initialize", _instance(task))

    def tear_down(self, task: str) -> None:
        self._call("POST", "/task/tear_down", _instance(task))

    def goal(self, task: str) -> str:
        return self._get(_Goal, "/task/goal", **_instance(task)).goal

    def score(self, task: str) -> float:
        return self._get(_Score, "/task/score", **_instance(task)).score

    def go_home(self) -> None:
        """It also forgets the agent's answer."""
        self._call("POST", "/reset", {"go_home": "true"})

    def execute(self, action: Mapping[str, object]) -> None:
        self._call("POST", "/execute_action", {}, action)

    def screenshot(self, stable: bool) -> Image.Image:
        query = {"wait_to_stabilize": str(stable).lower()}
        return decode_frame(self._call("GET", "/screenshot", query))

    def _get(self, reply: type[_Reply], route: str, **query: object) -> _Reply:
        try:
            return reply.model_validate_json(self._call("GET", route, query))
        except ValidationError as error:
            raise StateError(f"{route} gave a reply of another form: {explain(error)}") from None

    def _call(
        self, method: str, route: str, query: Mapping[str, object], body: object = None
    ) -> bytes:
        url, chunks = f"{self.url}{route}?{urlencode(query)}", []
        deadline, left = time.monotonic() + self._timeout, MAX_REPLY_BYTES
        try:
            with self._http.request(
                method, url, json=body, timeout=self._timeout, preload_content=False
            ) as reply:
                while chunk := reply.read1(_CHUNK_BYTES):
                    chunks.append(chunk)
                    if (left := left - len(chunk)) < 0:
                        raise StateError(f"{route} gave more than {MAX_REPLY_BYTES >> 20} MiB")
                    if time.monotonic() > deadline:
                        raise urllib3.exceptions.TimeoutError(f"{self._timeout:g} s have passed")
        except urllib3.exceptions.HTTPError as error:
            raise PhoneLost(f"AndroidWorld at {self.url} did not answer {route}: {error}") from None
        content = b"".join(chunks)
        if reply.status != 200:
            said = content[:200].decode(errors="replace")
            raise StateError(f"AndroidWorld answered {route} with {reply.status}: {said}")
        return content


def _instance(task: str) -> dict[str, object]:
    return {"task_type": task, "task_idx": 0}
