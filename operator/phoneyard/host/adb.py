"""Carries one of a phone's adb streams over a gRPC call."""

import asyncio
from typing import cast

import grpc

from phoneyard.adb import check_service
from phoneyard.errors import Unsupported
from phoneyard.phone import AdbCapable, AdbStream, HostedPhone
from phoneyard.proto import phone_pb2
from phoneyard.server import Context


async def carry(phone: HostedPhone, first: phone_pb2.AdbRequest, context: Context) -> None:
    """Return when the holder has finished sending."""
    if "adb" not in phone.info.capabilities:
        raise Unsupported(f"{phone.id} does not speak adb")
    check_service(first.service)
    stream = await cast(AdbCapable, phone).open_adb(first.service)
    ways = [
        asyncio.create_task(_to_phone(first.data, context, stream)),
        asyncio.create_task(_to_holder(stream, context)),
    ]
    try:
        done, _ = await asyncio.wait(ways, return_when=asyncio.FIRST_COMPLETED)
        for way in done:
            way.result()
    finally:
        for way in ways:
            way.cancel()
        # The grant may end while the stream closes, and the scrub must still wait for that.
        closing = asyncio.create_task(stream.close())
        try:
            await asyncio.shield(closing)
        finally:
            await closing


async def _to_phone(data: bytes, context: Context, stream: AdbStream) -> None:
    if data:
        await stream.write(data)
    while (request := await context.read()) is not grpc.aio.EOF:
        await stream.write(request.data)


async def _to_holder(stream: AdbStream, context: Context) -> None:
    await context.write(phone_pb2.AdbResponse())
    while data := await stream.read():
        await context.write(phone_pb2.AdbResponse(data=data))
    await context.write(phone_pb2.AdbResponse())
    # The holder ends the call. Were it ended here, a write on its way would fail, and a client
    # on grpc.aio's plain `write` would then throw away the output that it has not read yet.
    await asyncio.Future()
