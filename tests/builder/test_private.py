import io

import pytest
from PIL import Image, ImageDraw, ImageFilter
from support import sketches
from support.crawls import Crawl, view

from phoneyard_world.builder.photographs import photograph
from phoneyard_world.builder.private import without_private_text
from phoneyard_world.builder.sources import read_recording


def disguised(folder, *texts):
    Crawl(folder).state("page", *(view(text, 60 * n) for n, text in enumerate(texts)))
    return without_private_text(read_recording(folder)).screens[0]


@pytest.mark.parametrize(
    ("text", "becomes"),
    [
        ("Write to ana.lee+shop@mail.co.uk.", "Write to maple@example.com."),
        ("邮箱li@qq.com已验证", "邮箱maple@example.com已验证"),
        ("josé@münchen.de, иван@почта.рф", "maple@example.com, harbor@example.com"),
        ("Call (415) 867-5309 now", "Call (202) 555-0101 now"),
        ("+1\u00a0415\u2011867\u20115309", "+1\u00a0202\u2011555\u20110101"),
        ("06 12 34 56 78", "20 25 55 01 01"),
        ("415.867.5309", "202.555.0101"),
        ("电话13812345678", "电话12025550101"),
        ("2017-08-11 20:23", None),
        ("11.08.2017", None),
        ("$1,234,567.00", None),
        ("2019 - 2024", None),
        ("9.00 - 17.30", None),
        ("37.7749295", None),
        ("@ana, 4.5 stars", None),
    ],
)
def test_addresses_and_numbers(tmp_path, text, becomes):
    element = disguised(tmp_path, text).elements[1]
    assert (element.text, element.private) == (becomes or text, bool(becomes))


def test_one_number_stays_one_and_two_stay_two(tmp_path):
    screen = disguised(tmp_path, "415-867-5309", "+1 415-867-5309", "415-867-1111")
    assert [e.text for e in screen.elements[1:]] == [
        "202-555-0101",
        "+1 202-555-0101",
        "202-555-0102",
    ]


def test_typed_text_is_replaced_where_it_reappears(tmp_path):
    crawl = Crawl(tmp_path)
    crawl.state("form", view("Name", 60, editable=True))
    crawl.event("form", "typed", "set_text", on="Name", text="Ines (")
    crawl.state("typed", view("DrInes (", 60, editable=True))
    crawl.event("typed", "list", "set_text", on="DrInes (", text="Qi")
    described = view("Wines (2)", 120, content_description="Call INES (")
    crawl.state("list", view("Qi", 0), view("Hi, Ines (", 60), described, view("Qi gong", 180))
    recording = without_private_text(read_recording(tmp_path))
    assert [step.text for step in recording.steps] == ["Maple", "Harbor"]
    assert recording.screens[1].elements[1].text == "DrMaple"
    assert [(e.text, e.description) for e in recording.steps[1].after.elements[1:]] == [
        ("Harbor", ""),
        ("Hi, Maple", ""),
        ("Wines (2)", "Call Maple"),
        ("Qi gong", ""),
    ]


def test_what_a_skipped_step_typed_is_replaced_too(tmp_path):
    crawl = Crawl(tmp_path)
    crawl.state("form", view("Name", 60, editable=True))
    crawl.event("form", "list", "set_text", on="Name", text="Ines")
    crawl.state("list", view("Hi, Ines", 60))
    crawl.picture("form").unlink()
    recording = without_private_text(read_recording(tmp_path))
    assert (recording.steps, recording.screens[0].elements[1].text) == ((), "Hi, Maple")


def test_what_a_person_typed_on_the_keyboard_is_noticed(tmp_path):
    crawl = Crawl(tmp_path)
    for name, text in {"find": "Search", "find typed": "dentist", "find cleared": "Search"}.items():
        crawl.state(name, view(text, 60, editable=True, focused=True), view("Search", 200))
        crawl.event(name, name, "manual")
    screens = without_private_text(read_recording(tmp_path)).screens
    assert [screen.elements[1].text for screen in screens] == ["Search", "maple", "Search"]


def test_a_photograph_hides_what_was_replaced(tmp_path):
    screen = disguised(tmp_path, "ana@pantry.test", "Welcome")
    image = Image.open(io.BytesIO(photograph(screen, 360))).convert("L")
    darkest = [image.crop((0, top + 10, 360, top + 50)).getextrema()[0] for top in (0, 60)]
    assert darkest[0] > 128 > darkest[1]


def test_a_photograph_blurs_what_the_tree_lacks():
    typing = sketches.Sketch("Profile")
    typing.text("maple", 16, 120, shown="dentist", editable=True, focused=True, private=True)
    typing.text("Save", 16, 320)
    suggestions = ImageDraw.Draw(typing.image)
    suggestions.text((40, 1000), "dentist dentists", "black", font_size=40)

    def contrast(screen, box):
        image = Image.open(io.BytesIO(photograph(screen, sketches.SIZE[0]))).convert("L")
        return image.crop(box).filter(ImageFilter.FIND_EDGES).crop((1, 1, 100, 20)).getextrema()[1]

    keyboard, dialog = typing.screen("typing"), sketches.question()
    assert contrast(keyboard, (16, 500, 200, 530)) < 40 < contrast(keyboard, (16, 320, 200, 350))
    assert contrast(dialog, (16, 150, 200, 180)) < 40 < contrast(dialog, (64, 320, 200, 350))
