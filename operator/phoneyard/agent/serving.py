"""Makes a host serve exactly the phones that are offered."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass

from phoneyard.agent.kept import KeptPhone
from phoneyard.host import Host


@dataclass(frozen=True, slots=True)
class Offer:
    """An admitted phone, and the terms on which it is leased."""

    phone: KeptPhone
    labels: Mapping[str, str]
    namespaces: tuple[str, ...]
    """Empty keeps it from all but maintenance."""


class Serving:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._served: dict[str, KeptPhone] = {}
        self._leaving: dict[KeptPhone, asyncio.Task[None]] = {}

    def follow(self, offers: Mapping[str, Offer]) -> None:
        """`offers` is by the name of the PhoneDevice. Waits for no phone."""
        self._leaving = {phone: task for phone, task in self._leaving.items() if not task.done()}
        for name, phone in list(self._served.items()):
            if name not in offers or offers[name].phone is not phone:
                del self._served[name]
                self._leaving[phone] = asyncio.create_task(self._host.remove(name))
        # Until its removal ends, the last holder's call may still be running on the phone.
        busy = {phone.facts.fingerprint for phone in self._leaving}
        for name, offer in offers.items():
            if name in self._served:
                self._host.update(name, labels=offer.labels, namespaces=offer.namespaces)
            elif not self.is_leaving(name) and offer.phone.facts.fingerprint not in busy:
                self._host.add(offer.phone, labels=offer.labels, namespaces=offer.namespaces)
                self._served[name] = offer.phone

    def withhold(self, name: str) -> None:
        """Keep a phone from all but maintenance, until the next offers say otherwise."""
        if name in self._served:
            self._host.update(name, namespaces=())

    def is_leaving(self, name: str) -> bool:
        return any(phone.id == name for phone in self._leaving)
