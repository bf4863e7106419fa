"""What a stage has read once and keeps to, such as the version of a data set."""

from phoneyard.store.folder import Folder
from phoneyard.store.format import check_name
from phoneyard.store.versions import Record


class _Pin(Record):
    value: str


class PinFolder(Folder):
    def write_pin(self, key: str, value: str) -> None:
        self._bucket.put(self._pin_key(key), _Pin(value=value).encode())

    def read_pin(self, key: str) -> str | None:
        found = self._record_if_any(_Pin, self._pin_key(key))
        return found.value if found else None

    def _pin_key(self, key: str) -> str:
        return f"{self._path}/pins/{check_name('key', key)}.json"
