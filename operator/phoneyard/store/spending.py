"""What each worker of a stage has spent on calls, those of episodes that were lost included."""

import json

from phoneyard.store.bucket import Folder
from phoneyard.store.format import FORMAT_VERSION, check_version, decoding


class SpendingFolder(Folder):
    def write_spent(self, worker: int, amount: float) -> None:
        record = {"formatVersion": FORMAT_VERSION, "worker": worker, "spent": amount}
        self._bucket.put(f"{self._path}/spent/{worker}.json", json.dumps(record).encode())

    def spent(self) -> dict[int, float]:
        """By worker."""
        folder = f"{self._path}/spent"
        keys = (f"{folder}/{name}" for name in self._bucket.names(folder))
        found = {}
        for key, content in self._bucket.get_each(keys):
            with decoding(self._bucket.uri(key)):
                record = json.loads(content)
                check_version(record["formatVersion"])
                found[int(record["worker"])] = float(record["spent"])
        return found
