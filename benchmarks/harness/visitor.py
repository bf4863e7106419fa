"""Asks a dashboard for what a browser would."""

import re
from collections.abc import Sequence
from html import unescape

import urllib3

NAMESPACE = "/ns/default"


class Visitor:
    def __init__(self, address: str) -> None:
        self._origin, _, token = address.partition("/?token=")
        self._http = urllib3.PoolManager(headers={"Authorization": f"Bearer {token}"}, timeout=120)

    def get(self, path: str) -> str:
        response = self._http.request("GET", self._origin + path)
        if response.status != 200:
            raise RuntimeError(f"{path} gave {response.status}: {response.data[:200]!r}")
        return response.data.decode(errors="replace")

    def episodes(self, run: str, filters: str = "") -> Sequence[str]:
        """The paths of those on the list's first page."""
        page = self.get(f"{NAMESPACE}/episodes?run={run}&{filters}")
        return re.findall(r'class="row" href="([^"]+)"', page)

    def episode(self, path: str) -> None:
        """With all of its screenshots."""
        for screen in dict.fromkeys(re.findall(r'class="screen" src="([^"]+)"', self.get(path))):
            self.get(unescape(screen))
