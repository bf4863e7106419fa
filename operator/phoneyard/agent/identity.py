"""The name and labels that a phone gets from what it is."""

import hashlib
import re

from phoneyard.android import PhoneFacts
from phoneyard.api import GROUP

MODEL_LABEL = f"{GROUP}/model"
ANDROID_VERSION_LABEL = f"{GROUP}/android-version"
STAND_IN_LABEL = f"{GROUP}/stand-in"


def fingerprint(serial: str) -> str:
    """What ends a discovered phone's name. Serials can hold any text, and differ only in case."""
    return hashlib.sha256(serial.encode()).hexdigest()[:10]


def device_name(serial: str, facts: PhoneFacts | None) -> str:
    """A phone that has not allowed debugging yet does not tell its model."""
    model = re.sub(r"[^a-z0-9]+", "-", facts.model.lower())[:40].strip("-") if facts else ""
    return f"{model or 'phone'}-{fingerprint(serial)}"


def fingerprint_in(name: str) -> str:
    return name.rpartition("-")[2]


def labels(facts: PhoneFacts) -> dict[str, str | None]:
    """The labels that are the agent's to set. None is one that the phone should not have."""
    return {
        MODEL_LABEL: _label_value(facts.model),
        ANDROID_VERSION_LABEL: _label_value(facts.android_version),
        STAND_IN_LABEL: "true" if facts.stand_in else None,
    }


def _label_value(text: str) -> str | None:
    return re.sub(r"[^A-Za-z0-9_.]+", "-", text)[:63].strip("-_.") or None
