"""What is read and kept, and that no frame depends on it."""

import numpy as np
import pytest

from phoneyard.phone import Finish, Output
from phoneyard_world import World
from phoneyard_world.engine import catalog
from phoneyard_world.engine.device import Device
from phoneyard_world.render import memo, pictures
from phoneyard_world.render.shapes import Sketch


def test_the_starter_suite_reads_only_its_three_apps(monkeypatch):
    read = set()

    def noting(function):
        def note(path, *rest):
            read.add(path.parent.name if path.suffix else path.name)
            return function(path, *rest)

        return note

    for name in ("read_app", "read_templates"):
        monkeypatch.setattr(catalog, name, noting(getattr(catalog, name)))
    phone = World().phone(128, 256)
    for task in phone.tasks("starter"):
        episode = phone.begin(task.id)
        while not isinstance(action := episode.reference(), Finish | Output):
            episode.step(action)
    assert read == set(catalog.BASIC_APPS)


@pytest.mark.parametrize("types", [False, True])
def test_a_frame_is_the_same_whatever_was_cached(world, monkeypatch, types):
    task = next(t for t in world.tasks("bowlhop") if any(m.type for m in t.reference) == types)

    def frames(seed):
        phone = world.phone()
        phone.begin(task, seed)
        seen = []
        while not isinstance(action := phone.reference(), Finish | Output):
            seen.append(phone.step(action, nodes=True))
        return seen

    with monkeypatch.context() as patch:
        patch.setattr(memo.Memo, "find", lambda *_: None)
        patch.setattr(memo.Memo, "keep", lambda *_: None)
        patch.setattr(Device, "_inputs", lambda *_: object())
        cold = frames(0)
    assert frames(1) != cold
    assert frames(0) == frames(0) == cold


def test_a_picture_keeps_its_colours():
    image = pictures.picture(Sketch("product", "a", "🍎"), 64, 64, 0)
    red, green, blue, _ = image.toarray(colorType=image.colorType())[32, 32].astype(int)
    assert red > 2 * max(green, blue)


def test_a_cache_is_bounded_in_bytes():
    made = memo.remembered(1, len)(lambda size: np.zeros(size, np.uint8))
    first = made(400_000)
    assert made(400_000) is first
    made(400_001), made(400_002)
    assert made(400_000) is not first
    assert made(2 << 20) is not made(2 << 20)
