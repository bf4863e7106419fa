"""Recordings of made-up apps, whose screenshots are drawn from their elements."""

from dataclasses import replace

from PIL import Image, ImageDraw, ImageFont

from phoneyard_world.builder.recording import Box, Element, Recording, Screen, Step
from phoneyard_world.render.fonts import font_file

SIZE = 384, 800
"""One pixel is one dp. Screenshots have twice as many."""


class Sketch:
    def __init__(self, title=None, activity="", window=None):
        self.activity, self.elements, self._body = activity, [], 0
        self.image = Image.new("RGB", _double(SIZE), "#555555" if window else "white")
        self.add(window or (0, 0, *SIZE), parent=None, fill="white" if window else None)
        if title:
            self.add((0, 24, 384, 80), fill="#1565C0")
            self.text(title, 72, 38, size=20, color="white")
            self._body = self.add((0, 80, 384, 752), scrollable=True, kind="ScrollView")

    def add(self, box, fill=None, kind="FrameLayout", parent=..., **more):
        if fill:
            left, top, right, bottom = _double(box)
            ImageDraw.Draw(self.image).rectangle((left, top, right - 1, bottom - 1), fill)
        parent = self._body if parent is ... else parent
        bounds, class_name = Box(*_double(box)), f"android.widget.{kind}"
        self.elements.append(Element(bounds=bounds, class_name=class_name, parent=parent, **more))
        return len(self.elements) - 1

    def text(self, words, x, y, size=16, color="#202020", shown=None, kind="TextView", **more):
        """`shown` is what the screenshot has, where the words were replaced."""
        face = ImageFont.truetype(font_file("roboto", "regular"), 2 * size)
        width = round(face.getlength(shown or words) / 2) + 24
        index = self.add((x, y, x + width, y + size + 12), kind=kind, text=words, **more)
        ImageDraw.Draw(self.image).text(_double((x, y + 4)), shown or words, color, face)
        return index

    def button(self, words, y, x=16, width=200):
        index = self.add((x, y, x + width, y + 48), fill="#E0E8F0", clickable=True)
        self.text(words, x + 16, y + 10, parent=index)

    def screen(self, id):
        elements = tuple(self.elements)
        return Screen(id=id, image=self.image.copy, elements=elements, activity=self.activity)


def step(before, label, after, kind="tap", **more):
    touched = label and next(n for n, e in enumerate(before.elements) if e.label == label)
    return Step(episode=0, kind=kind, before=before, after=after, element=touched, **more)


def recording(*steps, home=None):
    home = home or steps[0].before
    launch = Step(episode=0, kind="launch", before=None, after=home)
    seen = dict.fromkeys([home, *(s for each in steps for s in (each.before, each.after) if s)])
    return Recording(
        package="org.example.seeds",
        name="Seeds",
        size=_double(SIZE),
        screens=tuple(seen),
        steps=(launch, *map(replace, steps)),
    )


def _double(numbers):
    return tuple(2 * number for number in numbers)


PLANTS = {
    "Basil": ("Sunny window", 12),
    "Fern {name}": ('Shade: it\'s "damp"', 7),
    "Marigold": ("Front garden", 31),
    "Rosemary": ("Balcony box", 18),
    "Snowdrop": ("Under the oak", 25),
    "Tomato": ("Greenhouse", 44),
    "Walnut": ("Far meadow", 9),
}
HOME = ("Catalogue", "Preferences", "Profile")
OWNER = "cedar@example.com"
PRIVATE_INK = (255, 0, 255)


def home():
    sketch = Sketch("Seeds", ".MainActivity")
    for place, label in enumerate(HOME):
        sketch.button(label, 120 + 80 * place)
    sketch.text("{select 1} costs $it: 100%", 16, 400)
    return sketch.screen("home")


def catalogue(first=0):
    sketch = Sketch("Catalogue", ".CatalogueActivity")
    for place, (name, (spot, days)) in enumerate(list(PLANTS.items())[first : first + 5]):
        top = 84 + 130 * place
        row = sketch.add((0, top, 384, top + 130), clickable=True, id="plant")
        sketch.text(name, 16, top + 16, size=18, parent=row, id="plant_name")
        sketch.text(spot, 16, top + 48, size=14, parent=row, id="plant_spot")
        sketch.text(f"{days} days", 16, top + 76, size=14, parent=row, id="plant_wait")
    return sketch.screen(f"catalogue-{first}")


def plant(name):
    sketch, (spot, days) = Sketch(name, ".PlantActivity"), PLANTS[name]
    sketch.text(spot, 16, 120, id="spot")
    sketch.text(f"Sprouts in {days} days", 16, 160, id="wait")
    sketch.text(f"Packet {name[::-1].upper()}", 16, 200, id="packet")
    sketch.button("Discard", 300)
    return sketch.screen(name)


def question():
    sketch = Sketch(activity=".PlantActivity", window=(40, 300, 344, 480))
    # Of the page behind it, which the window's tree does not have.
    ImageDraw.Draw(sketch.image).text((40, 300), "anna@real.test", PRIVATE_INK, font_size=40)
    sketch.text("Discard it?", 64, 320, size=20)
    sketch.button("Keep", 410, x=200, width=120)
    return sketch.screen("question")


def preferences(reminders):
    sketch = Sketch("Preferences", ".PreferencesActivity")
    for top, label, on in ((100, "Reminders", reminders), (180, "Frost warnings", True)):
        row = sketch.add((0, top, 384, top + 60), kind="Switch", clickable=True, checked=on)
        sketch.text(label, 16, top + 16, parent=row)
        sketch.add((320, top + 20, 360, top + 40), fill="#1565C0" if on else "gray", parent=row)
    for place, label in enumerate(("Metric", "Imperial")):
        color = "#202020" if place else "#1565C0"
        tab = sketch.add(
            (120 * place, 300, 120 * place + 120, 348), clickable=True, selected=not place
        )
        sketch.text(label, 120 * place + 24, 310, color=color, parent=tab)
    return sketch.screen(f"preferences-{reminders}")


def profile():
    sketch = Sketch("Profile", ".ProfileActivity")
    sketch.text(OWNER, 16, 120, color=PRIVATE_INK, shown="anna.lind@real.test", private=True)
    sketch.text("Nickname", 16, 200, color="#999999", kind="EditText", editable=True)
    sketch.button("Log out", 300)
    return sketch.screen("profile")


def seeds():
    """A list that scrolls, two of its details, a dialog, switches, tabs and a field."""
    start, plants, further, dialog = home(), catalogue(), catalogue(2), question()
    basil, marigold = plant("Basil"), plant("Marigold")
    off, on, own = preferences(False), preferences(True), profile()
    return recording(
        step(start, "Catalogue", plants),
        step(plants, "Basil", basil),
        step(basil, "Discard", dialog),
        step(dialog, "Keep", basil),
        step(basil, None, plants, "back"),
        step(plants, None, further, "scroll", direction="down"),
        step(further, "Marigold", marigold),
        step(marigold, None, further, "back"),
        step(further, None, start, "back"),
        step(start, "Preferences", off),
        step(off, "Reminders", on),
        step(on, None, start, "back"),
        step(start, "Profile", own),
    )
