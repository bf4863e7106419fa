"""Does an app survive being recorded and built again, and does building take linear time?

Catalogue apps are explored on stand-in phones through a real adb server, and built from that alone.
Only the scoring knows their true pages. A page counts as recovered if most screens of some built
page are of it. A navigation reference works if, played through adb on a fresh original, it ends on
the page that its goal stands for. No figure here is a real-phone result.

For scale, one app is explored for 100 steps and for 1,000, and the CPU time from reading the
recording to writing the report is compared.
"""

import asyncio
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

from harness.report import Ratio, Report, arguments, show, table

from phoneyard.android import AdbPhone, AdbServer
from phoneyard.errors import Unsupported
from phoneyard.phone import Finish, Node, Observation, OpenApp, Phone
from phoneyard.store import stage_in
from phoneyard.tasks.reference import Reference, TreeFinder
from phoneyard_world import World
from phoneyard_world.builder.conversion import Conversion, convert
from phoneyard_world.builder.explore import Session, load_guards
from phoneyard_world.builder.recording import Element
from phoneyard_world.builder.sources import read_recording
from phoneyard_world.engine.phone import MockPhone
from phoneyard_world.standin import StandIn

APPS = "bowlhop", "hobnest", "qiyan"
SIZE = 540, 1200
STEPS = 200
SCALES = 100, 1000

Truth = dict[tuple[str, ...], str]
"""The page that showed each list of words."""


class Witnessed(AdbPhone):
    """Notes which page the mock phone behind adb really shows."""

    mock: MockPhone
    truth: Truth

    def step(self, *args: Any, **options: Any) -> Observation:
        seen = super().step(*args, **options)
        self.truth[words(seen.nodes or ())] = page_of(self.mock)
        return seen


def words(nodes: Iterable[Node | Element]) -> tuple[str, ...]:
    return tuple(node.label for node in nodes if node.label)


def page_of(phone: MockPhone) -> str:
    """With `+` if a sheet, a dialog or a menu lies over it."""
    name, *over = phone.device.scene().page.partition("/")[2].split(" + ")
    return name + "+" * bool(over)


@contextmanager
def stand_in(world: World, server: AdbServer) -> Iterator[Witnessed]:
    loop, mock = asyncio.new_event_loop(), world.phone(*SIZE, id="original")
    threading.Thread(target=loop.run_forever, daemon=True).start()
    daemon = StandIn(mock, "BENCHMARK")
    asyncio.run_coroutine_threadsafe(daemon.listen(), loop).result(30)
    phone = Witnessed(server.connect(daemon.address))
    phone.mock, phone.truth = mock, {}
    yield phone
    server.disconnect(daemon.address)
    asyncio.run_coroutine_threadsafe(daemon.close(), loop).result(30)
    loop.call_soon_threadsafe(loop.stop)


def record(phone: Phone, package: str, steps: int, folder: Path) -> int:
    session = Session(phone, package, load_guards(), steps)
    ending = session.run(seconds=3600)
    if session.failed:
        raise SystemExit(f"recording {package} stopped, because {ending}")
    stage_in(folder / "recording").write_shard("all", [episode := session.episode()])
    return len(episode.steps) - 1


def rebuild(folder: Path) -> Conversion:
    (folder / "app").mkdir()
    return convert(read_recording(folder / "recording"), folder / "app")


def round_trip(world: World, app: str, phone: Witnessed, folder: Path) -> dict[str, int]:
    package = world.catalog.manifests[app].package
    record(phone, package, STEPS, folder)
    screens = read_recording(folder / "recording").screens
    truth = {screen.id: phone.truth[words(screen.elements or ())] for screen in screens}
    done = rebuild(folder)
    stands_for = {
        page.name: Counter(truth[screen.id] for screen in page.screens).most_common(1)[0][0]
        for page in done.built.pages
    }
    visited = {page for page in truth.values() if not page.endswith("+")}
    copy = World([folder / "app"]).phone()
    navigation = [id for id, sort in done.built.tasks.items() if sort == "navigation"]
    return {
        "pages": len(world.catalog.installed(app).app.pages),
        "visited": len(visited),
        "recovered": len(visited.intersection(stands_for.values())),
        "built_for_them": sum(page in visited for page in stands_for.values()),
        "templates": len(done.built.tasks),
        "navigation": len(navigation),
        "transferred": sum(transfers(id, copy, phone, package, stands_for) for id in navigation),
    } | asdict(done.tally)


def transfers(
    task: str, copy: MockPhone, original: Witnessed, package: str, stands_for: dict[str, str]
) -> bool:
    episode = copy.begin(task)
    while not isinstance(action := episode.reference(), Finish):
        episode.step(action)
    goal = stands_for[page_of(copy)]
    original.forget_episode()
    original.mock.scrub()
    original.step(OpenApp(package=package))
    attempt = episode.attempt
    reference = Reference(attempt.task.reference, attempt.values, TreeFinder(original.state))
    try:
        while not isinstance(action := reference.next_action(), Finish):
            reference.follow(action)
            original.step(action)
    except Unsupported:
        return False
    return page_of(original.mock) == goal


def scale(world: World, folder: Path) -> dict[str, float]:
    figures: dict[str, float] = {}
    for steps in SCALES:
        package, place = world.catalog.manifests[APPS[0]].package, folder / f"{steps}-steps"
        if (taken := record(world.phone(*SIZE), package, steps, place)) < steps:
            raise SystemExit(f"{APPS[0]} was explored in {taken} steps, too few to compare")
        started = time.process_time()
        rebuild(place)
        figures[f"build_{steps}_steps_cpu_s"] = time.process_time() - started
    return figures


def report(trips: dict[str, dict[str, int]], times: dict[str, float]) -> Report:
    total = sum(map(Counter, trips.values()), Counter[str]())
    few, many = times.values()
    ratios = [
        Ratio("pages_recovered", total["recovered"] / total["visited"], at_least=0.8),
        Ratio(
            "navigation_transferred", total["transferred"] / max(total["navigation"], 1), at_least=1
        ),
        Ratio("transitions_replayed", total["replayed"] / total["transitions"]),
        Ratio("page_changes_replayed", total["page_changes_replayed"] / total["page_changes"]),
        Ratio("time_for_10x_steps", many / few, at_most=12),
    ]
    cells = {
        "The original's pages that were visited": "{visited} of {pages}",
        "Of those, recovered": "{recovered}",
        "Pages built for them": "{built_for_them}",
        "Transitions that replay": "{replayed} of {transitions}",
        "Of those that change the page": "{page_changes_replayed} of {page_changes}",
        "Navigation references that also work on a fresh original": "{transferred} of {navigation}",
    }
    rows = ((name, *map(cell.format_map, trips.values())) for name, cell in cells.items())
    text = [
        table(("", *map(str.capitalize, trips)), rows),
        f"Building {SCALES[0]:,} steps of {APPS[0].capitalize()} takes {few:.0f} s of CPU time, "
        f"and {SCALES[1]:,} steps take {many:.0f} s.",
    ]
    counts = {f"{app}_{name}": n for app, trip in trips.items() for name, n in trip.items()}
    return Report(ratios, counts | times, text)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--apps", nargs="+", default=APPS, help="Ids from the catalogue.")
    parser.add_argument("--keep", type=Path, help="A new folder for the recordings and apps.")
    options = parser.parse_args()

    world, trips = World(), {}
    with tempfile.TemporaryDirectory() as scratch, AdbServer(usb=False) as server:
        folder = options.keep or Path(scratch)
        for app in options.apps:
            with stand_in(world, server) as phone:
                trips[app] = round_trip(world, app, phone, folder / app)
        # After the round trips, which have paid for imports and fonts.
        times = scale(world, folder)
    show(report(trips, times), options)


if __name__ == "__main__":
    main()
