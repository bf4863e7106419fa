"""The report, as one HTML file that loads nothing else."""

import base64
from collections import Counter, defaultdict
from functools import cache

import jinja2

from phoneyard_world.builder.built import Built
from phoneyard_world.builder.fidelity.replay import WIDTH, Player, Tally, Transition
from phoneyard_world.builder.photographs import photograph
from phoneyard_world.builder.recording import Recording

MAX_PAIRS = 200
"""The pages share these, but each shows at least one."""


def render_page(
    recording: Recording, built: Built, player: Player, transitions: Counter[Transition]
) -> str:
    each = max(1, MAX_PAIRS // len(built.pages))
    pairs = {
        page.name: [
            (photograph(screen, WIDTH), player.draw(built.places[screen]))
            for screen in page.screens[:each]
        ]
        for page in built.pages
    }
    leaving = defaultdict(list)
    for transition, times in transitions.items():
        leaving[transition.source].append((transition, times))
    return _template().render(
        recording=recording,
        built=built,
        pairs=pairs,
        leaving=leaving,
        tally=Tally.of(transitions),
    )


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("phoneyard_world.builder.fidelity", "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["inline"] = _inline
    return environment.get_template("page.html")


def _inline(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"
