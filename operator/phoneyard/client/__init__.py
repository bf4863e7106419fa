"""Leases phones from the farm.

The logic is written once, as coroutines. The classes of `blocking` run the same coroutines over a
transport that blocks instead of suspending.
"""

from phoneyard.client.asynchronous import AsyncClient
from phoneyard.client.blocking import Client, Lease, LeasedPhone
from phoneyard.client.lease import AsyncLease
from phoneyard.client.phone import AsyncLeasedPhone
from phoneyard.client.views import LeaseInfo, Notice, Waiting

__all__ = [
    "AsyncClient",
    "AsyncLease",
    "AsyncLeasedPhone",
    "Client",
    "Lease",
    "LeaseInfo",
    "LeasedPhone",
    "Notice",
    "Waiting",
]
