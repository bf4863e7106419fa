"""Which phone a stand-in says it is."""

import hashlib
import uuid

from phoneyard.adb import STAND_IN_PROPERTY
from phoneyard_world.standin import formats
from phoneyard_world.standin.sh import Process

PRODUCT = "standin"
MODEL = "Stand-in"


class Identity:
    """Any of it may be changed at any time."""

    def __init__(self, serial_number: str) -> None:
        self.properties = {
            STAND_IN_PROPERTY: "1",
            "ro.boot.serialno": serial_number,
            "ro.build.version.release": "14",
            "ro.build.version.sdk": "34",
            "ro.product.device": PRODUCT,
            "ro.product.manufacturer": "Phoneyard",
            "ro.product.model": MODEL,
            "ro.product.name": PRODUCT,
            "ro.serialno": serial_number,
            "sys.boot_completed": "1",
        }
        # A stand-in that is started again is the same unit after a reboot.
        self.android_id = hashlib.sha256(serial_number.encode()).hexdigest()[:16]
        self.boot_id = str(uuid.uuid4())

    @property
    def api_level(self) -> int:
        return int(self.properties["ro.build.version.sdk"])

    def answer(self, process: Process) -> str | None:
        match process.arguments:
            case ["getprop"]:
                return formats.getprop(self.properties)
            case ["getprop", key]:
                return self.properties.get(key, "") + "\n"
            case ["settings", "get", "secure", "android_id"]:
                return f"{self.android_id}\n"
            case ["cat", "/proc/sys/kernel/random/boot_id"]:
                return f"{self.boot_id}\n"
        return None
