"""From a recording to the files of a mock app."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from phoneyard_world.builder import app_file, proving
from phoneyard_world.builder.app_file import as_yaml
from phoneyard_world.builder.built import Built, BuiltPage, Namer, Place
from phoneyard_world.builder.drafts import Draft, Touch, draw
from phoneyard_world.builder.images import Images
from phoneyard_world.builder.kinds import group
from phoneyard_world.builder.links import find_links
from phoneyard_world.builder.naming import name_pages
from phoneyard_world.builder.pages import page_of
from phoneyard_world.builder.pieces import Piece
from phoneyard_world.builder.recording import Recording, Screen
from phoneyard_world.builder.records import Records
from phoneyard_world.builder.routes import Routes, find_routes, place_of, replays
from phoneyard_world.builder.state import State, add_state
from phoneyard_world.builder.tabulating import tabulate
from phoneyard_world.builder.tasks import Tasks
from phoneyard_world.builder.tree import Tree
from phoneyard_world.builder.wiring import name_controls, wire
from phoneyard_world.builder.words import Names

MAX_PAGES = 60
"""Rarer kinds are left out, so that the app file stays within its limits."""


def build(recording: Recording, namer: Namer | None = None) -> Built:
    trees = _trees(recording)
    drafts, touches = draw(group(recording, trees)[:MAX_PAGES], recording.steps, trees)
    name_pages(drafts, touches, namer)
    on_page = defaultdict[Draft | None, list[Touch]](list)
    for touch in touches:
        on_page[touch.page].append(touch)

    images, state = Images(), State()
    names = Names(["switches", "choices", "entries", "people"])
    tables = [table for page in drafts for table in tabulate(page, on_page[page], names, images)]
    records = Records(tables, touches, trees)
    records.bind(touches, images)
    used = {touch.control for touch in touches}
    links = find_links(drafts, touches)
    for page in drafts:
        name_controls(page, records, used)
        add_state(state, page, on_page[page], links, records)
        wire(page, on_page[page], links, records)
    routes = find_routes(drafts, touches, links, records)

    app = app_file.manifest(recording, drafts)
    app |= app_file.data(tables, state) | {"home": next(iter(routes)).name}
    templates = Tasks(app, routes, records).write(drafts, tables, state)
    files, dropped = _files(app, drafts, records, images, [each.task for each in templates])
    if kept := [_worded(each.task, namer) for each in templates if each.task["id"] not in dropped]:
        files["tasks.yaml"] = "\n".join(as_yaml([task]) for task in kept).encode()
    return Built(
        id=app["id"],
        package=app["package"],
        files=files,
        pages=tuple(_summaries(drafts, routes, used)),
        places={s: place_of(page, s, records) for page in drafts for s in page.kind.screens},
        graph=Counter((t.page.name, t.target.name) for t in touches if t.page and t.target),
        replays=tuple(replays(touches, links, records)),
        tasks={each.task["id"]: each.sort for each in templates if each.task["id"] not in dropped},
        dropped=dropped,
    )


def _trees(recording: Recording) -> dict[Screen, Tree]:
    touched = defaultdict[Screen | None, set[int]](set)
    for step in recording.steps:
        idle = step.before and step.after and step.before.elements == step.after.elements
        if step.kind in ("tap", "long_press") and step.element is not None and not idle:
            touched[step.before].add(step.element)
    return {s: Tree.of(s, recording.size, touched[s]) for s in recording.screens}


def _files(
    app: dict[str, Any],
    drafts: Sequence[Draft],
    records: Records,
    images: Images,
    tasks: list[dict[str, Any]],
) -> tuple[dict[str, bytes], dict[str, str]]:
    """The app's files without its tasks, and the tasks that fail on it."""
    pages: dict[str, Any] = {}
    flawed, mendings = list(drafts), 0
    while True:
        pages |= {p.name: page_of(p, records.tables.get(p), images, mendings > 0) for p in flawed}
        text = as_yaml(app | {"pages": pages})
        files = {"app.yaml": text.encode()} | images.files(text)
        templates = {"tasks.yaml": as_yaml(tasks).encode()} if tasks else {}
        with proving.installed(files | templates) as world:
            places = [place for page in flawed for place in _places(page, records)]
            found = proving.flawed_pages(world, app["id"], places)
            flawed = [page for page in flawed if page.name in found]
            if not flawed or mendings == proving.MENDINGS:
                return files, proving.failures(world, app["id"])
        for page in flawed:
            proving.mend(page, found[page.name], records.every_table)
        mendings += 1


def _places(page: Draft, records: Records) -> list[Place]:
    table = records.tables.get(page)
    return (
        [Place(page.name, {"name": name}) for name in table.records]
        if table
        else [Place(page.name)]
    )


def _worded(task: dict[str, Any], namer: Namer | None) -> dict[str, Any]:
    return task | {"goal": namer.word_goal(task["goal"]).strip()} if namer else task


def _summaries(
    drafts: Sequence[Draft], routes: Routes, used: set[Piece | None]
) -> Iterator[BuiltPage]:
    """P0 pages have the first 60% of all visits, and P1 pages the next 30%."""
    total, before = max(1, sum(page.kind.visits for page in drafts)), 0
    for page in drafts:
        share = before / total
        priority: Literal["P0", "P1", "P2"] = "P0" if share < 0.6 else "P1" if share < 0.9 else "P2"
        before += page.kind.visits
        yield BuiltPage(
            name=page.name,
            visits=page.kind.visits,
            priority=priority,
            screens=tuple(dict.fromkeys([page.screen, *page.kind.screens])),
            reachable=page in routes,
            unused=tuple(piece.name for piece in page.controls() if piece not in used),
        )
