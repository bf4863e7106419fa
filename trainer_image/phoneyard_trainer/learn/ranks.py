"""The processes that torchrun starts for one learner. Without torchrun there is one."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Sequence
from datetime import timedelta
from typing import Any, Self, TypeVar, cast

import torch
import torch.distributed as dist
from torch.distributed.device_mesh import DeviceMesh, init_device_mesh

T = TypeVar("T")

# The others wait in a collective while one fetches a model, or waits out an outage of the store.
_PATIENCE = timedelta(days=1)
_NOT_YET_SECONDS = 60.0
_BACKENDS = {"cuda": "nccl", "cpu": "gloo"}


class Ranks:
    def __init__(
        self, device: torch.device, rank: int = 0, count: int = 1, local_rank: int = 0
    ) -> None:
        self.device, self.rank, self.count = device, rank, count
        self.leads = rank == 0
        self.leads_pod = local_rank == 0
        self._pod_leader = rank - local_rank

    @classmethod
    def join(cls, *, gpu: bool) -> Self:
        local_rank = int(os.environ.get("LOCAL_RANK", 0))
        device = torch.device("cuda", local_rank) if gpu else torch.device("cpu")
        if gpu:
            torch.cuda.set_device(device)
        if int(os.environ.get("WORLD_SIZE", 1)) == 1:
            return cls(device)
        dist.init_process_group(_BACKENDS[device.type], timeout=_PATIENCE)
        return cls(device, dist.get_rank(), dist.get_world_size(), local_rank)

    def leave(self) -> None:
        if dist.is_initialized():
            dist.barrier()
            dist.destroy_process_group()

    def mesh(self) -> DeviceMesh:
        """For FSDP, which needs a process group even to mix precisions on a single rank."""
        if not dist.is_initialized():
            backend = _BACKENDS[self.device.type]
            dist.init_process_group(backend, store=dist.HashStore(), rank=0, world_size=1)
        return init_device_mesh(self.device.type, (self.count,))

    def from_leader(self, value: T | None) -> T:
        """Every rank gets what the leader passed."""
        box: list[Any] = [value]
        if self.count > 1:
            dist.broadcast_object_list(box)
        shared: T = box[0]
        return shared

    async def await_leader(self, work: Callable[[], Awaitable[T]]) -> T:
        """Every rank gets the result of the leader's work, which may wait for days, as for phones.

        Meanwhile the leader keeps saying "not yet", so that no collective times out.
        """
        if self.count == 1:
            return await work()
        result: list[T] = []
        if not self.leads:
            while not result:
                result = self.from_leader(None)
            return result[0]
        working = asyncio.ensure_future(work())
        try:
            while not result:
                done, _ = await asyncio.wait([working], timeout=_NOT_YET_SECONDS)
                result = self.from_leader([each.result() for each in done])
        finally:
            working.cancel()
        return result[0]

    def from_pod_leader(self, value: T | None) -> T:
        """Every rank gets what the first rank of its pod passed."""
        return cast(T, self.gather(value)[self._pod_leader])

    def gather(self, value: T) -> list[T]:
        values = [value] * self.count
        if self.count > 1:
            dist.all_gather_object(values, value)
        return values

    def sum_in_place(self, tensors: Sequence[torch.Tensor]) -> None:
        if self.count > 1:
            flat = torch.cat([tensor.flatten() for tensor in tensors])
            dist.all_reduce(flat)
            for tensor, part in zip(
                tensors, torch.split(flat, [t.numel() for t in tensors]), strict=True
            ):
                tensor.copy_(part.view_as(tensor))
