"""The `reverse:` service. A stand-in keeps the list, and never listens or dials."""

import re

from phoneyard_world.standin.pipe import Pipe


class Reverses(dict[str, str]):
    """The server's address, by the phone's."""

    async def serve(self, request: str, received: Pipe, sent: Pipe) -> None:
        if request == "list-forward":
            lines = "".join(f"host-19 {own} {theirs}\n" for own, theirs in self.items())
            await sent.write(_counted(lines))
        elif request == "killforward-all":
            self.clear()
            await sent.write(b"OKAY")
        elif ends := re.fullmatch("forward:([^;]+);(.+)", request):
            self[ends[1]] = ends[2]
            await sent.write(b"OKAY")
        else:
            await sent.write(b"FAIL" + _counted("not a reverse request that a stand-in knows"))


def _counted(text: str) -> bytes:
    return b"%04x%b" % (len(text.encode()), text.encode())
