"""What each worker of a stage has spent on calls, those of episodes that were lost included."""

from phoneyard.store.folder import Folder
from phoneyard.store.versions import Record


class _Spent(Record):
    worker: int
    spent: float


class SpendingFolder(Folder):
    def write_spent(self, worker: int, amount: float) -> None:
        record = _Spent(worker=worker, spent=amount)
        self._bucket.put(f"{self._path}/spent/{worker}.json", record.encode())

    def spent(self) -> dict[int, float]:
        """By worker."""
        return {each.worker: each.spent for each in self._records_in(_Spent, "spent")}
