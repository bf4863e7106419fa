"""Sending on a call whose server may end it at any moment."""

import asyncio
from typing import Any

import grpc
from google.protobuf.message import Message


async def send(call: Any, message: Message) -> bool:
    """False when the call has ended. Why it has shows where the call is read.

    `call.write` will not do. When it fails, it puts INTERNAL in place of the server's status, and
    drops the responses that are not read yet, such as the output of a command that has exited.
    """
    if call.done():
        return False
    try:
        await call.wait_for_connection()
        await call._cython_call.send_serialized_message(message.SerializeToString())
    except (grpc.RpcError, grpc.aio.InternalError):
        return False
    except asyncio.CancelledError:
        # The message may or may not have gone, so nothing can follow it.
        call.cancel()
        raise
    return True
