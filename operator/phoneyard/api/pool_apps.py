"""Users' own apps in a pool of mock phones."""

from pydantic import Field

from phoneyard.api.names import ObjectName
from phoneyard.schema import Schema


class MockApps(Schema):
    """Where mock apps are. A pod reads them once, when it starts."""

    exactly_one_of = ("config_map", "uri", "folder")

    config_map: ObjectName | None = None
    """A ConfigMap in this namespace whose keys are the files of one app."""
    uri: str | None = Field(
        default=None, pattern=r"^s3://[^/\x00- $]+/[^\x00- $]+$", max_length=1024
    )
    """A folder in S3 that is an app, or holds apps."""
    folder: str | None = Field(default=None, pattern=r"^/[^$\n]*$", max_length=1024)
    """A folder in the pod's image that is an app, or holds apps."""
    version: str | None = Field(default=None, max_length=128)
    """Any text. Change it after editing the files, to have the pods replaced."""
