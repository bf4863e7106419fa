"""Leases phones from the farm.

The logic is written once, as the coroutines of `asynchronous`, `lease` and `phone`. The classes of
`blocking` run the same coroutines over a transport that blocks instead of suspending.
"""

from phoneyard.client.asynchronous import AsyncClient, LeaseInfo
from phoneyard.client.blocking import Client, Lease, LeasedPhone
from phoneyard.client.lease import AsyncLease
from phoneyard.client.phone import AsyncLeasedPhone

__all__ = [
    "AsyncClient",
    "AsyncLease",
    "AsyncLeasedPhone",
    "Client",
    "Lease",
    "LeaseInfo",
    "LeasedPhone",
]
