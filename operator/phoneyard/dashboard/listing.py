"""One page of the episodes on some shelves, newest first."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from pydantic import AwareDatetime, Field

from phoneyard.dashboard.shelves import Shelf
from phoneyard.schema import Schema
from phoneyard.store import Entry, Index, Outcome
from phoneyard.store.labels import decision

PAGE_SIZE = 50
MOST_PAGES = 2000
FACETS = ("environment", "task", "policy")


class Filters(Schema):
    stage: str | None = None
    environment: str | None = None
    task: str | None = None
    policy: str | None = None
    outcome: Literal["success", "failure", "unscored"] | None = None
    until: AwareDatetime | None = None
    """Keeps later pages still while a run goes on writing."""
    page: int = Field(default=1, ge=1, le=MOST_PAGES)


@dataclass(frozen=True, slots=True)
class Row:
    shelf: Shelf
    entry: Entry
    outcome: Outcome
    label: bool | None


@dataclass(frozen=True, slots=True)
class Listing:
    rows: list[Row]
    first: int
    """The place of the first row among all that match, from 1."""
    matches: int
    newest: datetime | None
    outcomes: Counter[str]
    """Of those that match all other filters."""
    choices: dict[str, list[str]]
    """What each facet's filter can be set to."""

    @property
    def has_more(self) -> bool:
        return self.first + PAGE_SIZE <= min(self.matches, MOST_PAGES * PAGE_SIZE)


async def list_episodes(shelves: Sequence[Shelf], filters: Filters) -> Listing:
    shelves = [shelf for shelf in shelves if filters.stage in (None, shelf.part)]
    indexes = await asyncio.gather(*(shelf.index() for shelf in shelves))
    listing, chosen = await asyncio.to_thread(_choose, indexes, filters)
    found = await asyncio.gather(*map(rows_at, shelves, chosen))
    listing.rows.extend(
        sorted((row for rows in found for row in rows), key=lambda r: _age(r.entry))
    )
    return listing


async def rows_at(shelf: Shelf, entries: Sequence[Entry]) -> list[Row]:
    if not entries:
        return []
    keys = [entry.key for entry in entries]
    outcomes, labels = await asyncio.gather(shelf.outcomes_at(entries), shelf.labels(keys))
    votes = shelf.stage.votes if shelf.stage else 1
    return [
        Row(shelf, e, each, decision(labels.get(e.key, ()), votes)) for e, each in outcomes.items()
    ]


def _choose(indexes: Sequence[Index], filters: Filters) -> tuple[Listing, list[list[Entry]]]:
    """All but the rows, and each index's entries for those."""
    wanted = {facet: getattr(filters, facet) for facet in FACETS}
    narrowed = [(i.until(filters.until) if filters.until else i).where(**wanted) for i in indexes]
    matching = [index.where(result=filters.outcome) for index in narrowed]
    end = filters.page * PAGE_SIZE
    heads = [(entry, number) for number, i in enumerate(matching) for entry in i.newest(end)]
    heads.sort(key=lambda head: _age(head[0]))
    page = heads[end - PAGE_SIZE : end]
    listing = Listing(
        rows=[],
        first=end - PAGE_SIZE + 1,
        matches=sum(map(len, matching)),
        newest=heads[0][0].written_at if heads else None,
        outcomes=sum((Counter(index.counts("result")) for index in narrowed), Counter()),
        choices={f: sorted({value for i in indexes for value in i.counts(f)}) for f in FACETS},
    )
    return listing, [[entry for entry, own in page if own == n] for n in range(len(indexes))]


def _age(entry: Entry) -> tuple[float, int]:
    return -entry.written_at.timestamp(), entry.row
