"""A learner's own state, which any number of ranks can take up, sharded or not.

Sharded ranks share no disk: each writes its own rows of every tensor, and fetches only the files
that hold those it needs. `torch.distributed.checkpoint` does that too, but its index is a pickle,
with which anyone who may write the bucket could run code in a learner.
"""

import json
from collections.abc import Callable, Collection
from pathlib import Path

from safetensors import safe_open
from safetensors.torch import save_file
from torch import Tensor
from torch.distributed.tensor import DTensor

from phoneyard.errors import PhoneyardError

Fetch = Callable[[Collection[str]], None]
"""Puts the files with these names into the state's folder."""


def save_state(state: dict[str, Tensor], folder: Path, rank: int = 0, ranks: int = 1) -> None:
    """The first rank's file also has the tensors that are not sharded, and names those that are."""
    sharded = {name: x for name, x in state.items() if isinstance(x, DTensor)}
    own = (state if rank == 0 else {}) | {name: x.to_local() for name, x in sharded.items()}
    rows = {name: len(x) for name, x in sharded.items()}
    folder.mkdir(exist_ok=True)
    save_file(own, folder / _file(rank), {"ranks": str(ranks), "rows": json.dumps(rows)})


def load_state(state: dict[str, Tensor], folder: Path, fetch: Fetch) -> None:
    """In place. What the checkpoint lacks, as after a change of optimizer, stays as it is."""
    fetch([_file(0)])
    with safe_open(folder / _file(0), "pt") as first:
        names = sorted(state.keys() & set(first.keys()))
        writers, rows = int(first.metadata()["ranks"]), json.loads(first.metadata()["rows"])
        for name in names:
            shape = first.get_slice(name).get_shape()
            if name in rows:
                shape[0] = rows[name]
            if shape != list(state[name].shape):
                raise PhoneyardError(f"the checkpoint's {name} does not fit the model")
        for name in (name for name in names if not state[name].ndim):
            state[name].copy_(first.get_tensor(name))

    copies: dict[int, list[tuple[str, slice, Tensor]]] = {}
    for name in (name for name in names if state[name].ndim):
        local, wanted = _own(state[name])
        count = writers if name in rows else 1
        for writer in range(count):
            held = _rows(len(state[name]), writer, count)
            start, stop = max(held.start, wanted.start), min(held.stop, wanted.stop)
            if start < stop:
                target = local[start - wanted.start : stop - wanted.start]
                source = slice(start - held.start, stop - held.start)
                copies.setdefault(writer, []).append((name, source, target))
    fetch([_file(writer) for writer in copies if writer])
    for writer, each in copies.items():
        with safe_open(folder / _file(writer), "pt") as stored:
            for name, source, target in each:
                target.copy_(stored.get_slice(name)[source])


def _file(rank: int) -> str:
    return f"state-{rank}.safetensors"


def _own(tensor: Tensor) -> tuple[Tensor, range]:
    """What this rank holds of a tensor, and which of its rows those are."""
    if not isinstance(tensor, DTensor):
        return tensor, range(len(tensor))
    mesh = tensor.device_mesh
    return tensor.to_local(), _rows(len(tensor), mesh.get_local_rank(), mesh.size())


def _rows(total: int, rank: int, ranks: int) -> range:
    """As FSDP deals them out. The last ranks may get fewer, or none."""
    each = -(-total // ranks)
    return range(total)[rank * each : (rank + 1) * each]
