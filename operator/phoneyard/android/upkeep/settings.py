"""The settings that a scrub puts back, and how each of them is changed."""

import re
import shlex
from collections.abc import Iterator, Mapping

from phoneyard.android.upkeep.batch import Leftover, Results, unreadable
from phoneyard.api.setup import Preferences

UNSET = "null"
IME = "secure/default_input_method"
ACCESSIBILITY = "secure/enabled_accessibility_services"

_LISTS = {namespace: f"settings list {namespace}" for namespace in ("global", "secure", "system")}
READS = tuple(_LISTS.values())

_STAY_AWAKE = "global/stay_on_while_plugged_in"
_ON_ANY_POWER = "7"
_ANIMATIONS = (
    "global/window_animation_scale",
    "global/transition_animation_scale",
    "global/animator_duration_scale",
)
# These only mirror a service, which would not notice `settings put`. Airplane mode is first,
# because it switches the radios.
_SERVICES = {
    "global/airplane_mode_on": ("cmd connectivity airplane-mode", "disable", "enable"),
    "global/wifi_on": ("svc wifi", "disable", "enable"),
    "global/bluetooth_on": ("svc bluetooth", "disable", "enable"),
    "global/mobile_data": ("svc data", "disable", "enable"),
    "global/zen_mode": ("cmd notification set_dnd", "off", "priority", "none", "alarms"),
    "secure/ui_night_mode": ("cmd uimode night", "auto", "no", "yes"),
}
"""A command, and its last word for the values 0, 1 and so on."""

_SPELLINGS: Mapping[str, Mapping[str, str]] = {
    "global/airplane_mode_on": {UNSET: "0"},
    # 2 is on in spite of airplane mode, and 3 is off because of it.
    "global/wifi_on": {"2": "1", "3": "0"},
    "global/bluetooth_on": {"2": "0"},
    "global/zen_mode": {UNSET: "0"},
    "secure/ui_night_mode": {UNSET: "1"},
    # A proxy stays in use until the next boot if its setting is only deleted.
    "global/http_proxy": {UNSET: ":0", "": ":0"},
    "global/global_http_proxy_host": {UNSET: ""},
    ACCESSIBILITY: {"": UNSET},
    **{name: {"0.0": "0", "1.0": "1", UNSET: "1"} for name in _ANIMATIONS},
}
"""Values that mean the same as another, which is then the one that is written."""

# Android changes most other keys by itself, so a difference in one would prove nothing.
GUARDED = (
    *_SERVICES,
    _STAY_AWAKE,
    *_ANIMATIONS,
    IME,
    ACCESSIBILITY,
    "global/always_finish_activities",
    "global/auto_time",
    "global/auto_time_zone",
    "global/device_name",
    "global/global_http_proxy_host",
    "global/hidden_api_policy",
    "global/http_proxy",
    "global/low_power",
    "global/overlay_display_devices",
    "global/policy_control",
    "global/private_dns_mode",
    "global/private_dns_specifier",
    "secure/accessibility_display_daltonizer_enabled",
    "secure/accessibility_display_inversion_enabled",
    "secure/location_mode",
    "secure/show_ime_with_hard_keyboard",
    "system/accelerometer_rotation",
    "system/font_scale",
    "system/pointer_location",
    "system/screen_brightness_mode",
    "system/screen_off_timeout",
    "system/show_touches",
    "system/sound_effects_enabled",
    "system/time_12_24",
    "system/user_rotation",
    "system/vibrate_when_ringing",
)


def parse_settings(results: Results) -> dict[str, str]:
    """Every setting, by `namespace/key`. Of a value with several lines it has the first."""
    settings: dict[str, str] = {}
    for namespace, command in _LISTS.items():
        text = results.text(command)
        if not (entries := re.findall(r"^([^\s=]+)=(.*)$", text, re.MULTILINE)):
            raise unreadable(command, text)
        settings |= {f"{namespace}/{key}": value for key, value in entries}
    return settings


def preferred(preferences: Preferences) -> dict[str, str]:
    scales = dict.fromkeys(_ANIMATIONS, "1" if preferences.animations else "0")
    return {_STAY_AWAKE: _ON_ANY_POWER if preferences.stay_awake else "0", **scales}


def leftovers(found: Mapping[str, str], wanted: Mapping[str, str]) -> Iterator[Leftover]:
    # A baseline comes back from storage with its keys in any order.
    for name in dict.fromkeys((*(name for name in GUARDED if name in wanted), *wanted)):
        spellings = _SPELLINGS.get(name, {})
        now, value = found.get(name, UNSET), wanted[name]
        if spellings.get(now, now) != (meant := spellings.get(value, value)):
            yield Leftover(f"{name} is {now[:80]!r}, not {value[:80]!r}", _change(name, meant))


def _change(name: str, value: str) -> tuple[str, ...]:
    namespace, _, key = name.partition("/")
    service, *words = _SERVICES.get(name, ("",))
    if word := {str(number): word for number, word in enumerate(words)}.get(value):
        return (f"{service} {word}",)
    if value == UNSET:
        return (shlex.join(["settings", "delete", namespace, key]),)
    if name == IME and value:
        return shlex.join(["ime", "enable", value]), shlex.join(["ime", "set", value])
    return (shlex.join(["settings", "put", namespace, key, value]),)
