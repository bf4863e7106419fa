"""Lets a call in, or turns it away."""

from phoneyard.broker.access import Access, Caller, Right
from phoneyard.broker.audit import Audit
from phoneyard.errors import PermissionDenied
from phoneyard.server import Context


class Gate:
    def __init__(self, access: Access, audit: Audit) -> None:
        self._access = access
        self._audit = audit

    async def identify(self, context: Context) -> Caller:
        for key, value in context.invocation_metadata() or ():
            if key == "authorization":
                return await self._access.identify(str(value))
        return await self._access.identify(None)

    async def require(self, caller: Caller, right: Right) -> None:
        try:
            await self._access.require(caller, right)
        except PermissionDenied as denial:
            raise self.deny(caller, str(denial)) from None

    def deny(self, caller: Caller, why: str) -> PermissionDenied:
        self._audit.denial(caller.name, why)
        return PermissionDenied(why)
