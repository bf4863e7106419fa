"""The name and labels that a phone gets from what it is, and where it is."""

import hashlib
import re
from collections.abc import Iterable, Mapping

from phoneyard.agent.scanner import Sighting
from phoneyard.android import PhoneFacts
from phoneyard.api import GROUP, PhoneDevice
from phoneyard.api.device import APP_LABEL_PREFIX, PLACEHOLDER_LABEL, STAND_IN_LABEL

Labels = Mapping[str, str | None]
"""None is one that the phone should not have."""

_NODE_LABEL = f"{GROUP}/node"
_SUFFIX = 10


def device_name(facts: PhoneFacts) -> str:
    return f"{_slug(facts.model, 40) or 'phone'}-{facts.fingerprint[:_SUFFIX]}"


def placeholder_name(node: str, seen: Sighting) -> str:
    """For a phone that cannot be read. Its serial may be junk, or that of every other phone."""
    where = f"{node}/{seen.place}"
    return f"unread-{_slug(where, 44)}-{_digest(where)}"


def is_placeholder(device: PhoneDevice) -> bool:
    return PLACEHOLDER_LABEL in device.metadata.labels


def is_on(device: PhoneDevice, node: str) -> bool:
    return device.metadata.labels.get(_NODE_LABEL) == _fit(node)


def stands_for(device: PhoneDevice, fingerprint: str) -> bool:
    """One that was made again from a file has only its name to say which phone it means."""
    if known := device.spec.fingerprint or device.status.fingerprint:
        return known == fingerprint
    return not device.spec.tcp and device.metadata.name.endswith(f"-{fingerprint[:_SUFFIX]}")


def place_labels(name: str, node: str, seen: Sighting) -> Labels:
    return {
        f"{GROUP}/name": _fit(name),
        _NODE_LABEL: _fit(node),
        f"{GROUP}/usb-port": _value(seen.usb),
    }


def fact_labels(facts: PhoneFacts) -> Labels:
    return {
        f"{GROUP}/model": _value(facts.model),
        f"{GROUP}/android-version": _value(facts.android_version),
        f"{GROUP}/screen": f"{facts.width}x{facts.height}",
        STAND_IN_LABEL: "true" if facts.stand_in else None,
    }


def app_labels(device: PhoneDevice, ready: Iterable[str]) -> Labels:
    old = dict.fromkeys(key for key in device.metadata.labels if key.startswith(APP_LABEL_PREFIX))
    return old | {APP_LABEL_PREFIX + _fit(package): "true" for package in ready}


def present(labels: Labels) -> dict[str, str]:
    return {key: value for key, value in labels.items() if value is not None}


def _fit(name: str) -> str:
    """A name that a label cannot hold is cut short, and stays unlike any other."""
    return name if _value(name) == name else f"{name[: 62 - _SUFFIX]}-{_digest(name)}"


def _value(text: str) -> str | None:
    return re.sub(r"[^-A-Za-z0-9_.]+", "-", text)[:63].strip("-_.") or None


def _slug(text: str, length: int) -> str:
    return re.sub(r"[^a-z0-9]+", "-", text.lower())[:length].strip("-")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:_SUFFIX]
