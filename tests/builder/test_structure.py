"""Kinds of page, and the windows that are pages of their own."""

from support import sketches
from support.sketches import Sketch, recording, step

from phoneyard_world.builder.kinds import group
from phoneyard_world.builder.tree import Tree


def kinds(made):
    trees = {screen: Tree.of(screen, made.size) for screen in made.screens}
    return [[screen.id for screen in kind.screens] for kind in group(made, trees)]


def tree(sketch):
    return Tree.of(sketch.screen("any"), sketch.image.size)


def test_other_content_and_scrolling_make_no_other_kind():
    assert kinds(sketches.seeds()) == [
        ["home"],
        ["catalogue-0", "catalogue-2"],
        ["Basil", "Marigold"],
        ["question"],
        ["preferences-False", "preferences-True"],
        ["profile"],
    ]


def test_pages_of_one_activity_that_share_no_words_differ():
    def menu(title, *entries):
        sketch = Sketch(title, ".Settings")
        for place, entry in enumerate(entries):
            sketch.button(entry, 100 + 60 * place)
        return sketch.screen(title)

    top, sound = (
        menu("Settings", "Sound", "Display"),
        menu("Sound", "Volume", "Ringtone", "Vibrate"),
    )
    display = menu("Display", "Brightness", "Timeout")
    made = recording(
        step(top, "Sound", sound), step(sound, None, top, "back"), step(top, "Display", display)
    )
    assert kinds(made) == [["Settings"], ["Sound"], ["Display"]]


def test_a_sparse_page_is_no_popup():
    sketch = Sketch()
    sketch.text("Nothing here yet", 100, 380)
    assert tree(sketch).popup is None
    assert Tree.of(sketches.question(), sketch.image.size).popup


def test_a_drawer_hides_the_page_under_it():
    sketch = Sketch()
    page = sketch.add((0, 24, 384, 752))
    sketch.text("Inbox", 16, 100, parent=page, clickable=True)
    drawer = sketch.add((0, 24, 280, 752), fill="white")
    sketch.text("Archive", 16, 200, parent=drawer, clickable=True)
    found = tree(sketch)
    assert found.popup == sketch.elements[drawer].bounds
    assert [label for _, label, _ in found.controls.values()] == ["Archive"]


def test_a_page_that_stays_in_the_tree_under_another_is_hidden():
    sketch = Sketch()
    for words in ("Albums", "Preview"):
        sketch.text(
            words, 16, 40, parent=sketch.add((0, 24, 384, 752), fill="white"), clickable=True
        )
    assert [label for _, label, _ in tree(sketch).controls.values()] == ["Preview"]
