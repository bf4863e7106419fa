"""Offers ports of the pod's loopback, the only place where stand-ins listen, at its address."""

import asyncio
import sys
from contextlib import closing, suppress
from functools import partial


async def copy(reader, writer):
    with closing(writer), suppress(ConnectionError):
        while chunk := await reader.read(1 << 16):
            writer.write(chunk)
            await writer.drain()


async def forward(port, from_caller, to_caller):
    with closing(to_caller):
        from_phone, to_phone = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(copy(from_caller, to_phone), copy(from_phone, to_caller))


async def main(address, ports):
    servers = [await asyncio.start_server(partial(forward, port), address, port) for port in ports]
    await asyncio.gather(*(server.serve_forever() for server in servers))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], sys.argv[2].split(",")))
