"""A stand-in's battery, storage and vibrator."""

from dataclasses import dataclass

from phoneyard_world.standin.sh import Process

_STORAGE_KIB = 64 << 20


@dataclass
class Hardware:
    """Any of it may be changed at any time."""

    level: int = 100
    celsius: float = 25.0
    health: int = 2
    """As Android's BatteryManager numbers it: 2 is good, 3 overheated and 4 dead."""
    free_mib: int = 32 << 10
    frozen_level: int | None = None
    """What `dumpsys battery set level` has put in the true level's place."""
    vibrations: int = 0

    def answer(self, process: Process) -> str | None:
        match process.arguments:
            case ["dumpsys", "battery"]:
                return self._battery()
            case ["dumpsys", "battery", "set", "level", level] if (
                level.isdecimal() and len(level) < 10
            ):
                self.frozen_level = int(level)
            case ["dumpsys", "battery", "reset"]:
                self.frozen_level = None
            case ["df", "-k", "/data"]:
                return self._storage()
            case ["cmd", "vibrator_manager", "synced", "-f", "oneshot", _]:
                self.vibrations += 1
            case _:
                return None
        return ""

    def _battery(self) -> str:
        fields = {
            "AC powered": "false",
            "USB powered": "true",
            "Wireless powered": "false",
            "status": 5 if self.level == 100 else 2,
            "health": self.health,
            "present": "true",
            "level": self.level if self.frozen_level is None else self.frozen_level,
            "scale": 100,
            "voltage": 4077,
            "temperature": round(self.celsius * 10),
            "technology": "Li-poly",
        }
        lines = [f"{key}: {value}" for key, value in fields.items()]
        if self.frozen_level is not None:
            lines.insert(0, "(UPDATES STOPPED -- use 'reset' to restart)")
        return "Current Battery Service state:\n" + "".join(f"  {line}\n" for line in lines)

    def _storage(self) -> str:
        free = self.free_mib << 10
        used = _STORAGE_KIB - free
        return (
            "Filesystem      1K-blocks     Used Available Use% Mounted on\n"
            f"/dev/block/dm-5 {_STORAGE_KIB:9} {used:8} {free:9} {used / _STORAGE_KIB:4.0%}"
            " /data/user/0\n"
        )
