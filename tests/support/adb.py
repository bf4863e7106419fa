"""Stand-in phones for a real adb server to connect to."""

import asyncio
import threading

from phoneyard_world import World
from phoneyard_world.standin import StandIn


class Rack:
    """Serves stand-ins from a thread, so that a test can make blocking calls to them."""

    def __init__(self):
        self._world = World()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._plugged = []
        self._made = 0

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        for stand_in in list(self._plugged):
            self.unplug(stand_in)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def add(self, width=384, height=768, kind=StandIn):
        """Start a new stand-in. An adb server can connect to its `address`."""
        self._made += 1
        stand_in = kind(self._world.phone(width, height, id="stand-in"), f"STANDIN{self._made:04}")
        self.plug(stand_in)
        return stand_in

    def plug(self, stand_in):
        """Bring a stand-in back at the address that it had."""
        self._run(stand_in.listen(stand_in.port))
        self._plugged.append(stand_in)

    def unplug(self, stand_in):
        self._plugged.remove(stand_in)
        self._run(stand_in.close())

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(timeout=30)
