import re
from pathlib import Path

import pytest
from PIL import Image
from support.world import find, home, labels, tap, write_app

from phoneyard.errors import StateError
from phoneyard.phone import Click, OpenApp
from phoneyard_world import InvalidApp, World
from phoneyard_world.engine import database, guard
from phoneyard_world.engine.proof import prove

FOREVER = "with recursive n(i) as (select 1 union all select i + 1 from n) select {} from n"
DOUBLING = {f"a{n}": {f"a{n + 1}": ["$it", "$it"]} for n in range(60)}
SMALL_APP = """format: 1
id: notes
name: Notes
package: org.example.notes
icon: note
color: "#B06000"
state:
  - create table t (a)
seed:
  - insert into t values (1)
home: home
pages:
  home:
    title: Notes
    body:
      - card:
          - {text: Hello, size: 12}
          - item: Row
            do:
              - toast: Hi
"""
SMALL_TASKS = """- id: notes.a
  goal: One
  checks:
    - sql: select 1
- id: notes.b
  goal: Two
  checks:
    - sql: select 1
    - sql: select 2
"""


def button(*effects):
    return home({"button": "Go", "do": list(effects)})


@pytest.fixture
def short_deadline(monkeypatch):
    monkeypatch.setattr(guard, "MAX_CPU_SECONDS", 0.25)


def test_the_manuals_app_is_sound(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "apps.md").read_text()
    for name, content in re.findall(r"```yaml\n# notes/(\S+)\n(.*?)```", manual, re.DOTALL):
        (tmp_path / name).write_text(content)
    world = World([tmp_path])
    (task,) = world.tasks("notes")
    play = prove(world.phone(), task, 1)
    assert (play.problem, play.flaws) == ("", [])
    assert play.steps in (4, 5), "one more where the app is only in the drawer"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 0}, "format: Input should be 1"),
        ({"icon": "__class__"}, "not one of the Material Design Icons"),
        ({"id": "contacts"}, "another app has the id contacts"),
        ({"home": "start"}, "there is no page start"),
        ({"state": ["create tabel t (a)"]}, "syntax error"),
        ({"state": ["create virtual table t using fts5(a)"]}, "not authorized"),
        ({"seed": ["insert into nowhere values (1)"]}, "no such table: nowhere"),
        ({"content": {"t": {"columns": ["a"], "rows": [[1, 2]]}}}, "[1, 2] does not have 1 values"),
        ({"pages": home({})}, "names no primitive or component"),
        ({"pages": home({"text": "{who}"})}, "'{who}' uses {who}"),
        ({"pages": home({"image": "../a.png"})}, "there is no image ../a.png"),
        ({"components": DOUBLING, "pages": home({"a0": ["divider"]})}, "too large once"),
        ({"components": {"card": {"text": "x"}}}, "cannot be named card"),
        ({"components": {"a": {"a": None}}, "pages": home("a")}, "a holds itself"),
        ({"components": {"a": {"row": ["a", "a"]}}, "pages": home("a")}, "40 levels"),
        ({"pages": home({"text": "x" * 5000})}, "longer than 4096"),
        ({"pages": home({"text": "x", "when": ":who"})}, ":who is not a value here"),
        ({"pages": home({"text": "x", "each": "delete from notes"})}, "give one select"),
        ({"pages": home({"text": "x", "each": "select random()"})}, "not authorized"),
        ({"pages": button({"set": {"a": "A"}})}, "a is not one of the page's"),
        ({"pages": button({"open": "next"})}, "there is no page next"),
        ({"pages": button({"open": "n"}) | {"n": {"takes": ["id"]}}}, "page n takes id"),
        ({"pages": button({"sql": "delete from people"})}, "not authorized"),
        ({"pages": button({"query": "select 1 as a", "when": "0"})}, "cannot have it"),
    ],
)
def test_a_wrong_app_is_refused_with_file_and_cause(tmp_path, changes, cause):
    with pytest.raises(InvalidApp) as refusal:
        World([write_app(tmp_path, **changes)])
    assert str(refusal.value).startswith(f"{tmp_path}/app.yaml: ")
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "0 YAML documents"),
        ("a: ]", "line 1"),
        ("a: &a [*a]", "alias a"),
        ("a: !!python/name:os.getcwd", "has the tag"),
        ("[" * 100, "nested too deeply"),
        ("- &0 [x]\n" + "".join(f"- &{n + 1} [*{n}, *{n}]\n" for n in range(40)), "too large"),
        ("#" * (2 << 20), "larger than"),
    ],
    ids=lambda text: text[:12],
)
def test_a_file_that_is_not_modest_yaml_is_refused(tmp_path, content, cause):
    (tmp_path / "app.yaml").write_text(content)
    with pytest.raises(InvalidApp, match=f"(?s)app.yaml.*{cause}"):
        World([tmp_path])


@pytest.mark.parametrize(
    ("right", "wrong", "mistake"),
    [
        ("size: 12", "sise: 12", "line 17: text has no `sise`; did you mean size?"),
        ("size: 12", "size: big", "line 17: size: Input should be a valid number"),
        ("size: 12", "color: mauve", "line 17: color: 'mauve' is not a colour"),
        ("text: Hello", "text: Hello, you", "line 17: text has no `you`; inside { } or"),
        ("text: Hello", "text: {name}", "line 17: text: put quotes around"),
        ("text: Hello", "text: a {name}", "line 17: not valid YAML"),
        ("text: Hello", "text: '{nope(1)}'", "line 17: no such function: nope"),
        ("item: Row", "itme: Row", "line 18: .* did you mean item?"),
        ("item: Row", "icon: plus", "line 18: it takes touches and has no text"),
        ("item: Row", "item: '{name}'", "line 18: .* uses {name}"),
        ("toast: Hi", "tost: Hi", "line 20: do.0.tost: there is no such key"),
        ("toast: Hi", "sql: drop it", "line 20: .*syntax error, in 'drop it'"),
        ("toast: Hi", "open: a.b", "line 20: there is no page a.b"),
        ("- toast: Hi", "toast: Hi", "line 18: do: give a list"),
        ("- {text: Hello, size: 12}", "- dividr", "line 17: .* did you mean divider?"),
        ("    body:\n", "    body:\n      - dividr\n", "line 16: .* did you mean divider?"),
        ("    body:", "    query: select b from t\n    body:", "line 15: no such column: b"),
        ("    body:", "    fab: {label: '{b}'}\n    body:", "line 15: .* uses {b}"),
        ('"#B06000"', "#B06000", "line 6: color: it has no value; put quotes"),
        ("    title", "\ttitle", "line 14: .* indent with spaces"),
        ("icon: note", "icon:\xa0note", "line [56]: .* no-break spaces"),
        ("id: notes", "id: contacts", "line 2: another app has the id contacts"),
        ("table t (a)", "table people (a)", "line 7: people is the name of a table of content"),
        ("home: home", "home: home\ncontent: {c: {columns: [a, a], rows: []}}", "line 12: content"),
        ("values (1)", "values (1, 2)", "line 10: table t has 1 columns"),
        ("title: Notes", "tittle: Notes", "line 14: pages.home.tittle: there is no such key"),
    ],
)
def test_a_mistake_is_placed_on_its_line(tmp_path, right, wrong, mistake):
    (tmp_path / "app.yaml").write_text(SMALL_APP.replace(right, wrong))
    with pytest.raises(InvalidApp, match=f"app.yaml: {mistake}"):
        World([tmp_path])


@pytest.mark.parametrize(
    ("right", "wrong", "mistake"),
    [
        ("goal: Two", "gaol: Two", "line 5, task notes.b: goal: Field required; gaol"),
        ("goal: Two", "goal: Two: 2", "line 6: not valid YAML"),
        ("id: notes.b", "id: notes.a", "line 5, task notes.a: id: it is taken"),
        ("id: notes.b", "split: test", "line 5, task 2: id: Field required"),
        ("select 2", "select b", "line 9, task notes.b: checks.1: no such column: b"),
        ("select 2", "delete from t returning 1", "line 9, .* give one select"),
        ("goal: Two", "goal: Two\n  safety: {never: [typed: pin]}", "line 5, .* field pin"),
        ("goal: Two", "goal: Two\n  privacy: {form: {granted: mic}}", "line 5, .* permission mic"),
    ],
)
def test_a_mistake_in_a_template_is_placed_on_its_line(tmp_path, right, wrong, mistake):
    (tmp_path / "app.yaml").write_text(SMALL_APP)
    (tmp_path / "tasks.yaml").write_text(SMALL_TASKS.replace(right, wrong), encoding="utf-16")
    with pytest.raises(InvalidApp, match=f"tasks.yaml: {mistake}"):
        World(tmp_path)


def test_a_file_in_another_encoding_is_refused_at_its_line(tmp_path):
    (tmp_path / "app.yaml").write_text(SMALL_APP.replace("Hello", "Café"), encoding="cp1252")
    with pytest.raises(InvalidApp, match=r"line 17: .* in UTF-8"):
        World([tmp_path])


@pytest.mark.parametrize("name", ["logo.png", "logo.jpg", "logo.webp"])
def test_an_image_that_was_cut_short_is_refused(tmp_path, name):
    file = write_app(tmp_path) / name
    Image.effect_mandelbrot((90, 60), (-2, -1, 1, 1), 50).save(file)
    assert World([tmp_path]).catalog.installed("notes").app.images.keys() == {name}
    for content in (file.read_bytes()[:-200], b"not a picture"):
        file.write_bytes(content)
        with pytest.raises(InvalidApp, match=f"{name} is not a whole image"):
            World([tmp_path])


def test_a_folder_without_an_app_is_refused(tmp_path):
    with pytest.raises(InvalidApp, match=r"there is no app\.yaml"):
        World([tmp_path / "missing"])


@pytest.mark.parametrize("statement", ["attach '{}' as other", "vacuum into '{}'"])
def test_sql_cannot_reach_files(phone, tmp_path, statement):
    statement = statement.format(tmp_path / "reached.db")
    with pytest.raises(StateError, match="authoriz"):
        phone.state.sql("contacts", statement, {})
    with pytest.raises(InvalidApp, match="authoriz"):
        World([write_app(tmp_path, state=[statement])])
    assert not (tmp_path / "reached.db").exists()


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("pragma max_page_count = 999999", "not authorized"),
        ("select load_extension('x')", "not authorized"),
        ("drop table contacts", "not authorized"),
        ("delete from start_contacts", "not authorized"),
        ("select zeroblob(100000)", "too big"),
        ("select printf('%.2000000000c', 'x')", "too big"),
        ("select format('%% %*d %.*c', 1, 2, '-2000000000', 'x')", "too big"),
        (FOREVER.format("i"), "more than 1000 rows"),
        (FOREVER.format("zeroblob(60000), zeroblob(60000)"), "more than 32 MiB"),
        (FOREVER.format("count(*)"), "ran for too long"),
        ("insert into contacts " + FOREVER.format("null, zeroblob(60000), 1, 1, 1"), "full"),
    ],
)
def test_sql_stays_within_its_limits(phone, short_deadline, statement, cause):
    with pytest.raises(StateError, match=cause):
        phone.state.sql("contacts", statement, {})
    assert phone.state.sql("contacts", "select count(*) from contacts", {}) == [(6,)]


def test_a_slow_statement_starts_again_on_disk_and_counts_once(phone, monkeypatch):
    monkeypatch.setattr(database, "_SHARE_IN_MEMORY", 0)
    rows = FOREVER.format("null, i, i, '', 0") + " limit 5000"
    phone.state.sql("contacts", f"insert into contacts {rows}", {})
    assert phone.state.sql("contacts", "select count(*) from contacts", {}) == [(5006,)]
    with phone.device.load("contacts").database._trusted() as db:
        assert db.execute("pragma temp_store").fetchone() == (1,)


def test_the_statements_of_a_touch_share_their_time(tmp_path, monkeypatch):
    slow = {"query": f"select count(*) as n from ({FOREVER.format('i')} limit 100000)"}
    phone = World([write_app(tmp_path, pages=button(*[slow] * 300))]).phone()
    tap(phone, "Notes")
    point = find(phone, "Go").bounds.center
    monkeypatch.setattr(guard, "_RATION_SECONDS", 0.1)
    assert "more than 0.1 s in all" in phone.act(Click(points=(point,)))


def test_a_page_that_runs_for_ever_stops_its_app_and_not_the_phone(tmp_path, short_deadline):
    write_app(tmp_path, pages=home({"text": "x", "each": FOREVER.format("count(*) as n")}))
    phone = World([tmp_path]).phone()
    seen = phone.step(OpenApp(package="org.example.notes"))
    assert seen.error.startswith("Notes has stopped: it ran for too long")
    tap(phone, "Settings")
    assert "Network" in labels(phone)


def test_a_failing_effect_is_reported_and_ends_the_effects(tmp_path):
    pages = button({"sql": "insert into notes values (null)"}, {"back": True})
    write_app(tmp_path, state=["create table notes (body text not null)"], pages=pages)
    phone = World([tmp_path]).phone()
    tap(phone, "Notes")
    seen = phone.step(Click(points=(find(phone, "Go").bounds.center,)))
    assert "NOT NULL" in seen.error
    assert seen.package == "org.example.notes"


@pytest.mark.parametrize("name", ["notes/tasks.yml", "notes/task.yaml", "other/app.YAML"])
def test_a_misnamed_file_is_refused_and_not_skipped(tmp_path, name):
    for folder in ("notes", "other"):
        (tmp_path / folder).mkdir()
    write_app(tmp_path / "notes")
    (tmp_path / name).touch()
    with pytest.raises(InvalidApp, match=f"{name}: an app's files are named"):
        World([tmp_path])
