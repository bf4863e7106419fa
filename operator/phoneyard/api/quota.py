"""PhoneQuota: limits on what a namespace may lease."""

from typing import Annotated

from pydantic import Field

from phoneyard.proto.limits import MAX_PRIORITY
from phoneyard.schema import Schema

Priority = Annotated[int, Field(ge=-MAX_PRIORITY, le=MAX_PRIORITY)]


class PhoneQuotaSpec(Schema):
    """What is left out has no limit. Of several quotas in a namespace, the strictest holds."""

    devices: int | None = Field(default=None, ge=0)
    """How many PhoneDevices the namespace may have leased at once."""
    pool_phones: int | None = Field(default=None, ge=0)
    """How many phones of MockAppPools it may have leased at once."""
    longest_lease_seconds: int | None = Field(default=None, ge=1)
    """A lease ends after this long, however often it is renewed. Its holder gets notice."""
    highest_priority: Priority | None = None
    """A request with a higher priority is refused."""
