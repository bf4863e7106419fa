"""The ways from the home page to the others, and the moves that replay the recording."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from phoneyard.tasks.task import Move
from phoneyard_world.builder.back_stack import arrive
from phoneyard_world.builder.built import Place, Replay
from phoneyard_world.builder.drafts import Draft, Touch
from phoneyard_world.builder.links import Link, Links
from phoneyard_world.builder.pixels import WIDTH
from phoneyard_world.builder.recording import Screen
from phoneyard_world.builder.records import Records
from phoneyard_world.builder.wiring import label_of
from phoneyard_world.builder.words import as_name

Routes = dict[Draft, tuple[Link, ...]]


def find_routes(
    drafts: Sequence[Draft], touches: Sequence[Touch], links: Links, records: Records
) -> Routes:
    """The home page comes first: where the app starts, unless little is reached from there."""
    exits = defaultdict[Draft, list[tuple[int, Link]]](list)
    for link in links.values():
        exits[link.page].append((_cost(link, records), link))
    started = [touch.target for touch in touches if touch.step.kind == "launch"]
    met = [page for touch in touches for page in (touch.page, touch.target)]
    pages = [p for p in dict.fromkeys([*started, *met, *drafts]) if p and p not in records.tables]
    pages = [page for page in pages if not page.is_popup] or pages
    reach = [_from(page, exits) for page in pages]
    most = max(map(len, reach))
    return next(routes for routes in reach if len(routes) >= 0.75 * most)


def _cost(link: Link, records: Records) -> int:
    """The surest way takes no row, and only controls that a page has from the start."""
    private = any(piece.element and piece.element.private for piece in link.control.walk())
    varies = private or bool(records.table_of(link.control))
    return 1 + 2 * len(link.typed) + 10 * came_later(link) + 20 * varies


def came_later(link: Link) -> bool:
    """Whether its page lacked the control at first, where no scrolling would explain that."""
    first, control = link.page.kind.screens[0].elements or (), link.control
    words = " ".join(as_name(text) for e in first for text in (e.text, e.description))
    in_sight = control.box.bottom < 1.5 * WIDTH
    return in_sight and any(as_name(text.text) not in words for text in control.texts()[:1])


def _from(home: Draft, exits: Mapping[Draft, list[tuple[int, Link]]]) -> Routes:
    routes: Routes = {}
    order = count(1)
    waiting: list[tuple[int, int, Draft, tuple[Link, ...]]] = [(0, 0, home, ())]
    while waiting:
        spent, _, page, route = heapq.heappop(waiting)
        if page not in routes:
            routes[page] = route
            for cost, link in exits.get(page, ()):
                if link.target:
                    heapq.heappush(
                        waiting, (spent + cost, next(order), link.target, (*route, link))
                    )
    return routes


def moves_of(link: Link, records: Records, name: str) -> Iterator[dict[str, str]]:
    """`name` is the row to use, if the link is in one."""
    for touch in link.typed:
        if touch.control and touch.control.kind == "field":
            yield from ({"tap": touch.control.name}, {"type": as_name(touch.step.text) or "a"})
    label = label_of(link.control, records).replace("{name}", name)
    if link.gesture != "enter":
        yield {"tap" if link.gesture == "tap" else "longPress": label}
    else:
        yield from ([] if link.typed else [{"tap": label}])
        yield {"press": "enter"}


def place_of(page: Draft, screen: Screen | None, records: Records) -> Place:
    return Place(
        page.name, {"name": records.subject(page, screen)} if page in records.tables else {}
    )


def replays(touches: Sequence[Touch], links: Links, records: Records) -> Iterator[Replay]:
    """Each with the back stack that the built app would have by then."""
    stack: list[Draft] = []
    for touch in touches:
        step, page, target = touch.step, touch.page, touch.target
        if not page or not target:
            stack = []
            continue
        if stack[-1:] != [page]:
            arrive(stack, page)
        beneath = (place_of(each, None, records) for each in stack[:-1])
        places = (*beneath, place_of(page, step.before, records))
        yield Replay(step=step, stack=places, moves=_moves(touch, records), reaches=target.name)
        link = links.get((touch.control, step.kind)) if touch.control else None
        if link or (step.kind == "back" and touch.leads_away):
            verb = link.verb if link else "back"
            kept = {"open": stack[-31:], "root": []}.get(verb, stack[: -link.times if link else -1])
            stack = [*kept, link.target] if link and link.target else kept


def _moves(touch: Touch, records: Records) -> tuple[Move, ...] | None:
    step = touch.step
    if step.kind == "back":
        # Back that stayed on its page closed the keyboard, or did nothing.
        return (Move(press="back"),) if touch.leads_away else ()
    if step.kind == "scroll":
        return ()
    if not touch.control:
        # What met no control and did nothing does nothing here either.
        return None if touch.leads_away or touch.label else ()
    label = label_of(touch.control, records).replace("{name}", touch.record)
    if step.kind == "long_press":
        return (Move.model_validate({"longPress": label}),)
    then = {"type": (Move(type=step.text),), "enter": (Move(press="enter"),)}
    return Move(tap=label), *then.get(step.kind, ())
