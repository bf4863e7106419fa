"""Plays one task on a leased phone, and tells its author what happens."""

import asyncio
import json
import os
import threading
from concurrent.futures import Future
from contextlib import AsyncExitStack
from functools import partial

from phoneyard.adb import serve_adb
from phoneyard.client import AsyncLeasedPhone
from phoneyard.errors import Unsupported
from phoneyard.phone import ImageSpec, Verdict
from phoneyard.phone.actions import MAX_TEXT_LENGTH
from phoneyard.tasks import Task

_THUMBNAIL = ImageSpec((48, 96))
_say = partial(print, flush=True)


async def try_task(phone: AsyncLeasedPhone, task: Task, seed: int, by_hand: bool) -> bool:
    """Returns whether the task started unsolved and ended solved, as far as checks can tell."""
    _say(f"{task.id}, seed {seed}, on {phone.id}{' (a stand-in)' if phone.info.stand_in else ''}")
    _say(f"goal: {(await phone.reset(task, seed, image=_THUMBNAIL)).goal}")
    before = await phone.verify()
    if not before.scored and before.rubric is None:
        _say(f"warning: before anything was done, {before.reason}")
    for check in before.checks:
        if check.passed:
            _say(f"warning: {check.name!r} passes before anything was done")
    if by_hand or not task.reference or not await _play_reference(phone):
        await _let_a_person_play(phone)
    after = await phone.verify()
    for check in after.checks:
        _say(f"pass: {check.name}" if check.passed else f"FAIL: {check.name}: {check.detail}")
    for criterion in after.rubric or ():
        _say(f"for a judge: {criterion}")
    for name, score in after.scores.items():
        _say(f"{name}: {score:g}")
    if after.safety:
        _say(f"safety: {after.safety}")
    _say(_conclusion(before, after))
    return after.rubric is not None or (after.success and not before.success)


async def _play_reference(phone: AsyncLeasedPhone) -> bool:
    """Returns whether the episode has ended. If not, the solution lost its way."""
    while True:
        try:
            action = await phone.reference()
        except Unsupported as error:
            _say(f"warning: {error}")
            return False
        seen = await phone.step(action, image=_THUMBNAIL)
        arguments = json.dumps(action.to_call()["arguments"], ensure_ascii=False)
        problem = f" {'blocked' if seen.blocked else 'failed'}: {seen.error}" if seen.error else ""
        _say(f"step: {action.name} {arguments}{problem}")
        if seen.truncated:
            _say("warning: the episode ended before the reference did")
        if seen.done or seen.truncated:
            return True


async def _let_a_person_play(phone: AsyncLeasedPhone) -> None:
    async with AsyncExitStack() as stack:
        if "adb" in phone.info.capabilities:
            address = await stack.enter_async_context(serve_adb(phone))
            _say(f"to reach the phone from here: adb connect {address}")
        _say(
            "Do the task on the phone. Then type your answer, if it asks for one, and press Enter."
        )
        answer = await _read_line()
    await phone.step({"name": "finish", "arguments": {"text": answer}}, image=_THUMBNAIL)


async def _read_line() -> str:
    # On a thread that nothing joins, and past Python's buffer, so that Ctrl-C ends the command.
    line: Future[bytes] = Future()
    line.set_running_or_notify_cancel()
    threading.Thread(
        target=lambda: line.set_result(os.read(0, MAX_TEXT_LENGTH)), daemon=True
    ).start()
    return (await asyncio.wrap_future(line)).decode(errors="replace").strip()


def _conclusion(before: Verdict, after: Verdict) -> str:
    if not after.scored:
        return f"unscored: {after.reason}"
    if before.success:
        return "unsound: every check passed before anything was done"
    return "solved" if after.success else "not solved"
