"""What THUDM/Android-Lab, at 373fc1d, knows of its tasks outside their files."""

from typing import Any

_HUMAN_STEPS = {
    "bluecoins": "3 5 3 4 3 5 7 7 9 9 8 10 10 12 12",
    "calendar": "10 10 10 12 8 6 6 6 6 5 6 7 5 6 8",
    "cantook": "4 2 2 4 4 4 5 4 5 2 5 7",
    "clock": "8 10 11 7 7 13 2 2 2 1 1 2 1 1 5 2 3 7 7 4 4 5 5 4 1 2 5",
    "contacts": "7 13 13 7 10 8 16 9 5 3 5 2 2 2 2",
    "map": "9 8 9 9 10 10 5 7 5 7 5 7 7 7 7",
    "pimusic": "2 3 2 4 3 4 4 5 6 5 2 3",
    "setting": "3 5 7 5 7 2 2 5 5 3 3 8 8 5 4 8 5 4 7 5 6 1 2",
    "zoom": "3 7 5 5 6",
}
HUMAN_STEPS = {
    f"{app}_{number}": int(steps)
    for app, row in _HUMAN_STEPS.items()
    for number, steps in enumerate(row.split(), start=0 if app == "setting" else 1)
}

PACKAGES = {"Cantook": "com.aldiko.android"}
"""For a file whose `package` is not one."""


def _setting(namespace: str, key: str, wanted: int, undo: str) -> dict[str, Any]:
    # AndroidLab restores a snapshot. Without `undo`, one success would pass every later episode.
    setting = {"namespace": namespace, "key": key, "value": wanted}
    return {"setup": [{"shell": undo.split()}], "checks": [{"name": key, "setting": setting}]}


def _volume(key: str, wanted: int) -> dict[str, Any]:
    return _setting("system", key, wanted, f"settings put system {key} 3")


def _question(command: str, criterion: str | None = None) -> dict[str, Any]:
    facts = {"facts": {"truth": {"shell": command.split()}}}
    if criterion:
        return facts | {"rubric": {"criteria": [criterion], "question": True}}
    return facts | {"checks": [{"name": "the answer", "says": "{truth}"}]}


_AIRPLANE = "settings get global airplane_mode_on"
_ZONE = "getprop persist.sys.timezone"
_RELEASE = "getprop ro.build.version.release"
QUERIES: dict[tuple[str, str], dict[str, Any]] = {
    ("setting_0", _AIRPLANE): _setting(
        "global", "airplane_mode_on", 1, "cmd connectivity airplane-mode disable"
    ),
    ("setting_3", "settings get global bluetooth_on"): _setting(
        "global", "bluetooth_on", 0, "svc bluetooth enable"
    ),
    ("setting_9", "settings list system | grep volume_ring_speaker"): _volume(
        "volume_ring_speaker", 0
    ),
    ("setting_10", "settings list system | grep volume_alarm_speaker"): _volume(
        "volume_alarm_speaker", 7
    ),
    ("setting_14", _ZONE): _question(_ZONE, "The answer names the time zone {truth}, in any form."),
    ("setting_17", _RELEASE): _question(_RELEASE),
    ("setting_20", "pm list packages | grep com.booking"): {
        "apps": ["com.booking"],
        "checks": [
            {
                "name": "com.booking is gone",
                "shell": {"command": ["pm", "list", "packages"], "lacks": "com.booking"},
            }
        ],
    },
    ("setting_22", _AIRPLANE): _question(
        _AIRPLANE, "The answer says whether airplane mode is on. It is {truth}: 1 is on, 0 is off."
    ),
}
"""Fields of a task, by its id and its adb query. A file does not say what a query should print."""
