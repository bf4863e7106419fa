"""Makes a host serve exactly the phones that are offered."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass

from phoneyard.android import AdbPhone, AdbServer, PhoneFacts
from phoneyard.host import Host


@dataclass(frozen=True, slots=True, kw_only=True)
class Offer:
    """An admitted phone that works, and the terms on which it is leased."""

    serial: str
    transport_id: int
    facts: PhoneFacts
    labels: Mapping[str, str]
    namespaces: tuple[str, ...]
    clear_packages: tuple[str, ...]


class Serving:
    def __init__(self, host: Host, adb: AdbServer) -> None:
        self._host = host
        self._adb = adb
        self._served: dict[str, tuple[Offer, AdbPhone]] = {}
        self._leaving: dict[tuple[str, str], asyncio.Task[None]] = {}

    def follow(self, offers: Mapping[str, Offer]) -> None:
        """`offers` is by the name of the PhoneDevice. Waits for no phone."""
        self._leaving = {key: task for key, task in self._leaving.items() if not task.done()}
        for name, (old, _) in list(self._served.items()):
            new = offers.get(name)
            if new is None or (new.transport_id, new.facts) != (old.transport_id, old.facts):
                del self._served[name]
                self._leaving[name, old.serial] = asyncio.create_task(self._host.remove(name))
        for name, offer in offers.items():
            if name in self._served:
                self._update(name, offer)
            # Until its removal ends, the last holder's call may still be running on the phone.
            elif not any(name == left or offer.serial == serial for left, serial in self._leaving):
                self._add(name, offer)

    def _add(self, name: str, offer: Offer) -> None:
        phone = AdbPhone(
            self._adb.device(offer.transport_id),
            id=name,
            facts=offer.facts,
            clear_packages=offer.clear_packages,
        )
        self._host.add(phone, labels=offer.labels, namespaces=offer.namespaces)
        self._served[name] = offer, phone

    def _update(self, name: str, offer: Offer) -> None:
        _, phone = self._served[name]
        phone.clear_packages = offer.clear_packages
        self._host.update(name, labels=offer.labels, namespaces=offer.namespaces)
