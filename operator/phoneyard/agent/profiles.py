"""Merges a device's spec with the profiles that select it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from phoneyard.api import PhoneDevice, PhoneProfile
from phoneyard.api.profile import Health, Terms
from phoneyard.api.setup import App, Preferences, Scrub

_USUAL_SCRUB, _USUAL_PREFERENCES, _USUAL_HEALTH = Scrub(), Preferences(), Health()


class Setup(NamedTuple):
    """What decides how a phone is left by a scrub."""

    apps: tuple[App, ...]
    scrub: Scrub
    preferences: Preferences
    accepted_apps: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Merged:
    profiles: tuple[str, ...]
    admit: bool
    namespaces: tuple[str, ...]
    setup: Setup
    health: Health


def merge(device: PhoneDevice, profiles: Iterable[PhoneProfile]) -> Merged:
    """Each field, and each app, comes whole from the first that sets it."""
    chosen = [each for each in profiles if each.spec.selector.matches(device.metadata.labels)]
    chosen.sort(key=lambda profile: profile.metadata.name)
    layers: list[Terms] = [device.spec, *(profile.spec for profile in chosen)]
    apps = {app.package: app for layer in reversed(layers) for app in layer.apps}
    return Merged(
        profiles=tuple(profile.metadata.name for profile in chosen),
        admit=any(profile.spec.admit for profile in chosen),
        namespaces=next((each.namespaces for each in layers if each.namespaces is not None), ()),
        setup=Setup(
            tuple(apps.values()),
            next((each.scrub for each in layers if each.scrub), _USUAL_SCRUB),
            next((each.preferences for each in layers if each.preferences), _USUAL_PREFERENCES),
            device.spec.accepted_apps,
        ),
        health=next((each.health for each in layers if each.health), _USUAL_HEALTH),
    )
