"""A stage's curves: named numbers at each update."""

import secrets
import time
from collections.abc import Iterable, Mapping
from typing import Any

import pyarrow as pa

from phoneyard.store.errors import StoreError
from phoneyard.store.folder import Folder
from phoneyard.store.format import from_parquet, to_parquet
from phoneyard.store.manifest import EPOCH_DIGITS
from phoneyard.store.versions import decoding

METRICS = pa.schema(
    {"epoch": pa.int64(), "update": pa.int64(), "name": pa.string(), "value": pa.float64()}
)


class MetricsFolder(Folder):
    def write_metrics(self, epoch: int, rows: Iterable[Mapping[str, float]]) -> None:
        """Add rows such as `{"update": 3, "loss": 0.5}`, as one object that never changes."""
        try:
            points = [
                {"epoch": epoch, "update": int(row["update"]), "name": name, "value": float(value)}
                for row in rows
                for name, value in row.items()
                if name != "update"
            ]
            table = pa.Table.from_pylist(points, METRICS)
        except (KeyError, TypeError, ValueError) as error:
            raise StoreError(f"a row of metrics holds `update` and numbers: {error!r}") from None
        if points:
            name = f"{epoch:0{EPOCH_DIGITS}}-{time.time_ns()}-{secrets.token_hex(4)}.parquet"
            self._bucket.put(f"{self._path}/metrics/{name}", to_parquet(METRICS, [table]))

    def write_tensorboard(self, events: bytes) -> None:
        """Add an event file. TensorBoard reads a folder's files in the order of their names."""
        self._bucket.put(f"{self._path}/tensorboard/events.out.tfevents.{time.time_ns()}", events)

    def metric_files(self, after: str = "") -> list[str]:
        """The names that sort after `after`, in the order in which they count."""
        names = self._bucket.names(f"{self._path}/metrics", after=after)
        return [name for name in names if name.endswith(".parquet")]

    def metrics(self, files: Iterable[str] | None = None) -> list[dict[str, Any]]:
        """Of these files, or of all: one row for each update, in order.

        Of a value written twice, the later epoch's counts.
        """
        names = self.metric_files() if files is None else files
        keys = [f"{self._path}/metrics/{name}" for name in names]
        rows: dict[int, dict[str, Any]] = {}
        for key, content in self._bucket.get_each(keys):
            with decoding(self._bucket.uri(key)):
                for point in from_parquet(METRICS, content).to_pylist():
                    row = rows.setdefault(point["update"], {"update": point["update"]})
                    row[point["name"]] = point["value"]
        return [rows[update] for update in sorted(rows)]
