"""Port forwards and reverses between a phone and the farm's own adb server."""

from phoneyard.android.client import Client
from phoneyard.errors import StateError


def remove_forwards(client: Client, transport_id: int) -> None:
    # `killforward-all` would take those of every other phone too.
    for local in (forwards := _forwards(client, transport_id)):
        _order(client, f"host-transport-id:{transport_id}:killforward:{local}")
    if reverses := _reverses(client, transport_id):
        _order(client, f"host:transport-id:{transport_id}", "reverse:killforward-all")
    if (forwards or reverses) and (
        left := _forwards(client, transport_id) + _reverses(client, transport_id)
    ):
        raise StateError(f"the phone is not clean: {', '.join(left)} is still forwarded")


def parse_forwards(listing: str) -> list[tuple[str, str]]:
    """Each one's serial, which may have spaces in it, and the address that listens."""
    rows = (line.rsplit(" ", 2) for line in listing.splitlines())
    return [(row[0], row[1]) for row in rows if len(row) == 3]


def _forwards(client: Client, transport_id: int) -> list[str]:
    if not (forwards := parse_forwards(client.ask("host:list-forward"))):
        return []
    own = client.ask(f"host-transport-id:{transport_id}:get-serialno")
    return [local for serial, local in forwards if serial == own]


def _reverses(client: Client, transport_id: int) -> list[str]:
    with client.make_connection() as connection:
        connection.request(f"host:transport-id:{transport_id}", "reverse:list-forward")
        return [remote for _, remote in parse_forwards(connection.read_string_block())]


def _order(client: Client, *requests: str) -> None:
    with client.make_connection() as connection:
        connection.request(*requests)
        # The second answer comes once it is done. The list that is read next shows how it went.
        connection.read_exact(4)
