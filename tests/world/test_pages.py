import json
from pathlib import Path

import jsonschema
import numpy as np
import pytest
from support.world import find, home, labels, press, tap, write_app

from phoneyard.phone import Click, OpenApp, Scroll, Type
from phoneyard.schema import read_yaml
from phoneyard_world import World, gallery
from phoneyard_world.engine.finder import SceneFinder
from phoneyard_world.render.flaws import flaws
from phoneyard_world.render.library import load_skia
from phoneyard_world.render.paint import encode
from phoneyard_world.render.pictures import picture
from phoneyard_world.render.shapes import Sketch
from phoneyard_world.render.text import Style, measure, wrap
from phoneyard_world.spec import InvalidApp, json_schema, styles
from phoneyard_world.spec.files import BUILT_IN

SHOWCASE = Path(__file__).parent / "showcase"
PAGES = ["form", "dates", "media", "charts", "chinese", "lists", "atlas", "feed"]


@pytest.fixture(scope="module")
def showcase_world():
    return World([SHOWCASE])


@pytest.fixture
def showcase(showcase_world):
    phone = showcase_world.phone(384, 768)
    tap(phone, "Showcase")
    return phone


@pytest.fixture
def show(tmp_path):
    def show(*body, app=None, **page):
        phone = World([write_app(tmp_path, pages=home(*body, **page), **app or {})]).phone(384, 768)
        phone.act(OpenApp(package="org.example.notes"))
        return phone

    return show


def rect(phone, name):
    return next(e.rect for e in phone.device.scene().elements if name in (e.name, e.id))


def box(id, **keys):
    return {"stack": [], "id": id, "height": 20, **keys}


def reach(phone, label):
    """Tap as a reference does, and return how many scrolls that took."""
    for scrolls in range(20):
        found = SceneFinder(phone.device).find(label)
        phone.act(found if isinstance(found, Scroll) else Click(points=(found,)))
        if not isinstance(found, Scroll):
            return scrolls
    raise AssertionError(f"{label} never came into sight")


def test_weights_share_what_a_row_leaves(show):
    row = [box("a", width=60), box("b", weight=1), box("c", weight=2)]
    phone = show({"row": row, "gap": 2, "pad": [0, 10]})
    assert [rect(phone, id)[::2] for id in "abc"] == [(10, 60), (72, 100), (174, 200)]


def test_a_long_text_gives_way_to_a_short_one(show):
    long = "word " * 40 + "end"
    phone = show({"row": [{"text": long}, {"text": "$12.50"}], "gap": 8})
    assert rect(phone, long).height > 3 * rect(phone, "$12.50").height
    assert flaws(phone.device.scene()) == []


def test_grids_stacks_and_weights_place_their_blocks(show):
    cells = {"grid": [box("", label="cell {value}", each=4)], "columns": 3, "gap": 6}
    phone = show(cells, {"stack": [box("corner", width=30, at="bottom_right")], "weight": 1})
    assert rect(phone, "cell 3") == (260, 96, 124, 20)
    assert rect(phone, "cell 4") == (0, 122, 124, 20)
    assert rect(phone, "corner") == (354, 700, 30, 20)


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("${price:.2f}", "$1234.50"),
        ("{:price * 2:,.0f}", "2,469"),
        ("{0.1 + 0.2}", "0.3"),
        ("{7:02d}:{'12:30'}", "07:12:30"),
        ("{select count(*) from people} of {words}", "24 of {price}"),
    ],
)
def test_slots_take_values_formats_and_sql(show, template, text):
    query = "select 1234.5 as price, '{price}' as words"
    assert text in labels(show({"text": template}, query=query))


def test_a_component_takes_parameters_and_passes_other_keys_on(show):
    inner = [{"text": "$it"}, {"if": "$also", "text": "and $also"}, "$rest"]
    components = {"pair": {"params": {"also": None, "rest": None}, "column": inner}}
    phone = show(
        {"pair": "a"},
        {"pair": "b", "also": "c", "rest": [{"text": "d"}, {"text": "e"}]},
        {"pair": "f", "when": "0"},
        {"pair": "g", "each": "select 1 where 0", "empty": [{"text": "none"}]},
        app={"components": components},
    )
    assert labels(phone) == ["a", "b", "and c", "d", "e", "none"]


def test_a_reused_row_follows_its_values_and_a_query_its_tables(show):
    add = {"button": "Add", "do": [{"sql": "insert into notes values ('x')"}]}
    counts = [{"text": "{n} by value"}, {"column": [{"text": "{select count(*) from notes} now"}]}]
    phone = show(add, *counts, query="select count(*) as n from notes")
    tap(phone, "Add", "Add")
    assert labels(phone) == ["Add", "2 by value", "2 now"]
    unchanging = show(add, counts[1])
    tap(unchanging, "Add")
    assert "1 now" in labels(unchanging)


def test_a_bar_over_a_picture_turns_solid_without_moving_the_page(show):
    phone = show({"space": 600}, box("mark"), {"space": 900}, bar="overlay", title="Shop")
    assert "Shop" not in labels(phone)
    phone.act(Scroll(points=((500, 750), (500, 250))))
    assert "Shop" in labels(phone)
    assert rect(phone, "mark").y == 600 - 384


def test_a_wrong_colour_from_data_stops_the_app_and_names_the_line(show):
    phone = show({"text": "x", "color": "{c}"}, query="select 'mauve' as c")
    assert "'mauve' is not a colour" in phone.observe().error


def test_a_page_that_repeats_without_end_stops_its_app(show, monkeypatch):
    monkeypatch.setattr("phoneyard_world.engine.items.MAX_ITEMS", 500)
    phone = show({"each": 99, "column": [{"each": 99, "column": [{"each": 99, "text": "x"}]}]})
    assert "the page is too large" in phone.observe().error


@pytest.mark.parametrize(
    ("block", "flaw"),
    [
        ({"stack": [{"text": "Above"}, {"text": "Below"}]}, "'Below' overlaps 'Above'"),
        ({"stack": [{"text": "Hidden"}, box("", width=20, fill="red", at="left")]}, "covered"),
        ({"row": [box("", width=200)] * 2}, "the row is 16dp too wide"),
        ({"text": "Checkout", "width": 40}, "'Checkout' has only 40dp"),
        ({"text": "Checkout", "width": 30, "lines": 1}, "'Checkout' has only 30dp"),
        ({"text": "abc ᚠ"}, "no font has 'ᚠ'"),
    ],
)
def test_a_flaw_is_found_even_out_of_sight(show, block, flaw):
    (found,) = flaws(show({"space": 2000}, block).device.scene())
    assert flaw in found


@pytest.mark.parametrize("page", PAGES)
def test_the_stock_components_draw_without_a_flaw(showcase, page):
    before = showcase.pixels()
    tap(showcase, page)
    assert showcase.device.scene().page == f"showcase/{page}"
    assert flaws(showcase.device.scene()) == []
    assert (showcase.pixels() != before).any(axis=2).mean() > 0.2


def test_a_form_validates_and_its_numbers_compare_as_numbers(showcase):
    tap(showcase, "form", "Email")
    showcase.act(Type(text="nobody"))
    assert "That is no address" in labels(showcase)
    press(showcase, "enter")
    seen = []
    for digit in ["", "9", "0"]:
        showcase.act(Type(text=digit))
        seen.append("Over the limit" in labels(showcase))
    assert seen == [False, False, True]
    press(showcase, "back")
    assert not find(showcase, "Next").clickable
    tap(showcase, *["Increase guests"] * 4)
    assert "3" in labels(showcase)
    reach(showcase, "Next")
    assert "Went on" in labels(showcase)


def test_a_slider_takes_a_tap_and_a_drag(showcase):
    tap(showcase, "form", "Volume 30")
    assert showcase.device.front.stack[-1].fields["volume"] == "30"
    x, y = find(showcase, "Increase guests").bounds.center[0], rect(showcase, "Volume 70").center[1]
    showcase.act(Scroll(points=((300, round(y / 0.768)), (x + 80, round(y / 0.768)))))
    assert showcase.device.front.stack[-1].fields["volume"] == "100"


def test_pickers_set_a_date_and_a_time(showcase):
    tap(showcase, "dates")
    assert not showcase.device.scene().at(*rect(showcase, "2026-03-08").center)
    for label in ("Return", "Next month", "2026-04-30", "Time", "Hour 18", "Minute 45", "Done"):
        reach(showcase, label)
    fields = showcase.device.front.stack[-1].fields
    assert (fields["start"], fields["end"], fields["time"]) == ("2026-03-12", "2026-04-30", "18:45")


def test_a_reference_scrolls_down_sideways_and_back(showcase):
    tap(showcase, "lists")
    for label, result in [
        ("Follow Wendy", "Following Wendy"),
        ("Last 19", "Reached 19"),
        ("Last 2", "Reached 2"),
        ("Follow Alice", "Following Alice"),
    ]:
        assert reach(showcase, label) > 0
        assert result in labels(showcase)


@pytest.mark.parametrize("text", ["轻便透气的春季新款。" * 4, "tea 👍🏽🇯🇵 " * 9])
def test_wrapping_keeps_all_the_text_within_the_width(text):
    for width in range(60, 200, 7):
        lines = wrap(text, Style(15), width)
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert all(measure(line, Style(15)) <= width + 0.1 for line in lines)
        assert not any(line[0] in "。🏽🇵" for line in lines)


@pytest.mark.parametrize("kind", styles.SUBJECTS)
def test_a_picture_fills_any_shape_and_follows_its_key(kind):
    for size in [(40, 40), (200, 20), (20, 200)]:
        assert (picture(Sketch(kind, "a", ""), *size, 0).toarray()[..., 3] == 255).all()
    one, other = (picture(Sketch(kind, key, ""), 40, 40, 0).toarray() for key in "ab")
    assert (one != other).any()


def test_an_image_file_is_cropped_to_its_block(show, tmp_path):
    pixels = np.full((10, 30, 4), (0, 0, 255, 255), np.uint8)
    pixels[:, 8:22] = 255, 0, 0, 255
    (tmp_path / "flag.png").write_bytes(encode(pixels, "png"))
    drawn = show({"image": "flag.png", "width": 50, "height": 50}).pixels()
    assert (drawn[96:146, :50] == (255, 0, 0, 255)).all()


def test_the_gallery_draws_each_screen_once(world):
    shots = gallery.tour(world, "messages")
    names = [name for name, _ in shots]
    assert len(set(names)) == len(names)
    assert {"messages/inbox", "messages/chat"} <= set(names)
    skia = load_skia()
    sheet = skia.Image.MakeFromEncoded(skia.Data.MakeWithCopy(gallery.contact_sheet(shots[:2])))
    assert (sheet.toarray(colorType=skia.kRGBA_8888_ColorType)[28:828, 12:372] == shots[0][1]).all()


def test_the_json_schema_is_current_and_tells_right_from_wrong():
    schema = json.loads(Path(json_schema.__file__).with_name("app.schema.json").read_text())
    assert schema == json_schema.app_schema(), "run `make generate`"
    validator = jsonschema.Draft202012Validator(schema)
    (app,) = read_yaml((BUILT_IN / "bowlhop" / "app.yaml").read_text(), located=True)
    validator.validate(app)
    assert not validator.is_valid(app | {"theme": {"font": "papyrus"}})


def color_at(phone, x, y):
    return tuple(phone.pixels()[round(y), round(x), :3])


def inks(phone, name):
    x, y, width, height = map(round, rect(phone, name))
    return set(map(tuple, phone.pixels()[y : y + height, x : x + width, :3].reshape(-1, 3)))


def test_a_brand_bar_does_not_turn_pale_in_the_dark(show):
    phone = show(title="Bank", app={"color": "#14483C", "theme": {"bar": "brand"}})
    phone.state.put_setting("secure", "ui_night_mode", "2")
    assert max(color_at(phone, 300, 70)) <= 0x48


@pytest.mark.parametrize(
    "block",
    [
        {"ring": "0.5"},
        {"chart": "line", "data": "select '' as label, column1 as value from (values (1), (2))"},
        {"chart": "bars", "data": "select '' as label, 1 as value"},
    ],
)
def test_a_chart_takes_its_colour_from_a_slot(show, block):
    phone = show(block | {"color": "{c}", "height": 90, "id": "it"}, query="select '#00FF00' as c")
    assert (0, 255, 0) in inks(phone, "it")


def test_a_page_takes_its_fill_from_a_slot(show):
    assert color_at(show(fill="{c}", query="select '#00FF00' as c"), 200, 400) == (0, 255, 0)
    with pytest.raises(InvalidApp, match="not a value here"):
        show(fill="{c}")


def test_a_number_is_typed_on_a_keypad(show):
    phone = show({"input": "sum", "hint": "Sum", "keyboard": "number"})
    tap(phone, "Sum")
    for point in [(125, 720), (375, 780), (625, 905), (375, 905)]:
        phone.act(Click(points=(point,)))
    assert "15.0" in labels(phone)


def test_a_composer_can_be_read_on_a_black_page(show):
    phone = show({"composer": "draft"}, fill="black")
    tap(phone, "Message")
    phone.act(Type(text="HHH"))
    x, y, _, height = map(round, rect(phone, "Message"))
    letters = phone.pixels()[y + 12 : y + height - 12, x + 16 : x + 44, :3]
    assert letters.min() < 60 < 200 < letters.max()


def test_the_phone_speaks_the_language_of_the_app(show):
    copy = {"button": "Go", "do": [{"permission": "camera"}, {"clip": "x"}]}
    phone = show("back", copy, app={"language": "zh"})
    tap(phone, "Go", "允许")
    assert {"返回", "已复制"} <= set(labels(phone))


def test_a_text_quotes_a_code_only_without_its_like(show):
    texts = ["It is 4821, gate 7", "4821 or 1937", "48210", "none"]
    phone = show({"each": texts, "text": "{quotes(:value, 4821)}"})
    assert labels(phone) == ["1", "0", "0", "0"]


@pytest.mark.parametrize(
    ("block", "text"),
    [
        ({"text": "{Name}", "each": "select Name from people where rowid = 1"}, "Alice"),
        ({"text": "{rowid}", "each": "select rowid from t"}, "7"),
        ({"text": "{a}", "each": "select 1 as a, 2 as a"}, "2"),
        ({"text": "{1 -- one}", "when": "1 -- always"}, "1"),
        ({"text": ["off", "on"], "checked": True}, "on"),
        ({"text": "{strftime('%I.%M %p, %y', 'now')}"}, "09.30 AM, 26"),
    ],
)
def test_sql_runs_as_it_was_validated(show, block, text):
    app = {"state": ["create table t (id integer primary key)"], "seed": ["insert into t select 7"]}
    assert labels(show(block, app=app)) == [text]


def test_a_dialog_over_a_new_page_can_open_a_sheet_with_a_field(tmp_path):
    sheet = {"sheet": {"body": [{"input": "why", "hint": "Why"}]}}
    dialog = {"dialog": {"title": "Sent", "buttons": [{"label": "Explain", "do": [sheet]}]}}
    pages = home({"button": "Go", "do": [{"open": "next"}, dialog]}) | {"next": {}}
    phone = World([write_app(tmp_path, pages=pages)]).phone()
    tap(phone, "Notes", "Go", "Explain", "Why")
    phone.act(Type(text="late"))
    assert "late" in labels(phone)


def test_a_menu_opens_beside_what_was_touched(show):
    row = {"each": 12, "item": "Row {value}", "do": [{"menu": [{"label": "Pin"}]}]}
    phone = show(row, footer=[row | {"each": ["last"]}])
    middle, last = find(phone, "Row 5").bounds, find(phone, "Row last").bounds
    tap(phone, "Row 5")
    assert find(phone, "Pin").bounds.top == middle.bottom
    tap(phone, "Pin", "Row last")
    assert find(phone, "Pin").bounds.bottom == last.top


def test_a_menu_that_is_longer_than_the_screen_scrolls(show):
    phone = show(menu=[{"label": f"Entry {n}", "do": [{"toast": f"Did {n}"}]} for n in range(20)])
    tap(phone, "More")
    phone.act(SceneFinder(phone.device).find("Entry 19"))
    tap(phone, "Entry 19")
    assert "Did 19" in labels(phone)


def test_a_strip_opens_at_its_checked_block_and_then_stays(show):
    days = {"chips": "day", "options": 30, "shows": "Day {value}"}
    phone = show(
        days, header=[days | {"chips": "week", "shows": "Week {value}"}], fields={"day": 20}
    )
    before = find(phone, "Day 20").bounds
    assert "Week 1" in labels(phone)
    tap(phone, "Day 19")
    assert find(phone, "Day 20").bounds == before


def test_actions_that_overflow_the_app_bar_are_a_flaw(show):
    phone = show(actions=[{"label": f"Action {n}"} for n in range(6)])
    assert any("no room for its actions" in flaw for flaw in flaws(phone.device.scene()))
