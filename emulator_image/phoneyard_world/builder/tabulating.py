"""Turns runs of rows into tables, which one model row then shows."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from phoneyard_world.builder.drafts import Draft, Touch
from phoneyard_world.builder.images import Images
from phoneyard_world.builder.pieces import Piece, Repeat
from phoneyard_world.builder.pixels import DP, WIDTH, inside, union
from phoneyard_world.builder.rows import Run, align, runs
from phoneyard_world.builder.tables import Record, Table
from phoneyard_world.builder.words import Names, as_name, slug, unranked

_COUNT = re.compile(r"([^\d.]*?)(0|[1-9]\d{0,5})((?: \D*)?)")
_SORTS = {
    "price": r"[-+−]?[$€£¥] ?[\d.,]+",  # noqa: RUF001
    "time": r"\d\d?:\d\d( ?[APap][Mm])?",
    "phone": r"\+?[\d ()-]{9,}",
    "email": r"\S+@\S+",
}
_WIDGET_WORDS = r"\b(text ?view|text|txt|tv|label|lbl|view|item|list|row)\b"


def tabulate(
    draft: Draft, touches: Sequence[Touch], names: Names, images: Images
) -> Iterator[Table]:
    """`touches` are those on this page. Any in a row moves to the model row."""
    by_control = defaultdict[Piece | None, list[Touch]](list)
    for touch in touches:
        by_control[touch.control].append(touch)
    for run in list(runs(draft.tracing.body)):
        model = max(run.whole, key=lambda row: (len(row.texts()), len(list(row.walk()))))
        parts = {row: align(model, row) for row in run.rows}
        key = _key(model, [parts[row] for row in run.whole])
        if not key or draft.is_popup or not _is_table(run, model, by_control):
            continue
        rows = {as_name(unranked(parts[row][key].text)): parts[row] for row in run.whole}
        records: dict[str, Record] = {name: {"place": n} for n, name in enumerate(rows, 1)}
        table = Table(name=names.new(f"{draft.name}_rows"), page=draft, row=model, records=records)
        for row in run.rows:
            name = next((name for name, own in rows.items() if own is parts[row]), min(rows))
            for part, other in parts[row].items():
                for touch in by_control[other]:
                    touch.control, touch.record = part, name
        for part in model.walk():
            _column(table, part, {name: own.get(part) for name, own in rows.items()}, key, images)
        for part in model.walk():
            if part.children and any(part not in own for own in rows.values()):
                _hide_when_empty(part, table)
        _repeat(run, table)
        yield table


def _key(model: Piece, rows: list[dict[Piece, Piece]]) -> Piece | None:
    """The text that names a row: the most prominent of those that tell the rows apart."""

    def merit(part: Piece) -> tuple[bool, int, float]:
        assert part.lettering
        texts = {as_name(row[part].text) for row in rows}
        worded = all(any(map(str.isalpha, text)) for text in texts)
        return worded, len(texts), part.lettering.size // DP - part.box.top / (16 * DP)

    everywhere = [part for part in model.texts() if all(part in row for row in rows)]
    key = max(everywhere, key=merit, default=None)
    return key if key and merit(key)[1] >= max(2, 0.7 * len(rows)) else None


def _is_table(run: Run, model: Piece, touches: dict[Piece | None, list[Touch]]) -> bool:
    """Rows that lead to different pages are a menu, and rows with switches are settings."""
    opened = [
        {t.target for t in touches[row] if t.step.kind == "tap" and t.leads_away}
        for row in run.rows
    ]
    targets = Counter(target for own in opened for target in own)
    if any(part.kind == "field" for part in model.walk()):
        return False
    if len(targets) > 1:
        return max(targets.values()) > 0.7 * targets.total()
    if targets.total() > 1:
        return True
    checkable = any(p.element and p.element.checked is not None for p in model.walk())
    photo = any(p.kind == "picture" and p.box.height >= 36 * DP for p in model.walk())
    words = len(model.texts())
    return (
        len(run.whole) > 2 - bool(targets)
        and words + photo > 1 + checkable
        and (words > 1 or run.columns == 1)
    )


def _column(
    table: Table, part: Piece, cells: dict[str, Piece | None], key: Piece, images: Images
) -> None:
    wish = (
        re.sub(_WIDGET_WORDS, "", slug(part.element.id).replace("_", " ")) if part.element else ""
    )
    wish = wish.strip() if part.element is not table.row.element else ""
    texts = {name: cell.text for name, cell in cells.items() if cell}
    if part is key:
        ranked = {name: int(text != unranked(text)) for name, text in texts.items()}
        part.keys["text"], table.slots["name"] = "{name}", "{name}"
        if sum(ranked.values()) > 1:
            table.add(ranked, "ranked")
            part.keys["text"] = "{iif(:ranked, :number || '. ', '')}{name}"
    elif part.kind == "picture":
        files = {n: images.add(c.image, n) for n, c in cells.items() if c and c.image}
        if len(files) < len(cells) or len(set(files.values())) > 1:
            column = table.add(files, wish, "picture" if part.box.height > 32 * DP else "icon")
            part.keys["image"], table.pictures[column] = f"{{{column}}}", part
            if len(files) < len(cells) and not part.children:
                part.keys["when"] = f":{column} is not null"
            elif len(files) < len(cells):
                part.keys["image"] = images.add(part.image, wish) if part.image else ""
    elif part.kind == "text" and (len(texts) < len(cells) or len(set(texts.values())) > 1):
        _text_column(table, part, texts, wish)
    elif part.element and part.element.checked is not None and part.control is not None:
        states = {n: int(bool(c and c.element and c.element.checked)) for n, c in cells.items()}
        name = "" if part is table.row else part.name
        table.switches[name] = table.add(states, f"{slug(name)}_on" if slug(name) else "is_on")


def _text_column(table: Table, part: Piece, texts: dict[str, str], wish: str) -> None:
    counts = [found for text in texts.values() if (found := _COUNT.fullmatch(text))]
    forms = {(found[1], found[3]) for found in counts}
    if len(counts) == len(texts) and len(forms) == 1 and "{" not in "".join(form := min(forms)):
        numbers = {name: int(found[2]) for name, found in zip(texts, counts, strict=True)}
        column = table.add(numbers, slug("".join(form)), wish, "count")
        table.counts.append(column)
        table.slots[column] = f"{form[0]}{{{column}}}{form[1]}"
        if any(map(str.isalpha, unit := " ".join(form).strip())):
            table.meanings[column] = f'the "{as_name(unit)}" number'
        if len(texts) < len(table.records):
            part.keys["when"] = f":{column} is not null"
    else:
        sort = next(
            (s for s, form in _SORTS.items() if all(re.fullmatch(form, t) for t in texts.values())),
            "",
        )
        meaning = sort or wish.rpartition(" ")[2]
        column = table.add(texts, meaning, wish, "detail")
        table.slots[column] = f"{{{column}}}"
        if meaning:
            table.meanings[column] = f"the {meaning}"
    part.keys["text"] = table.slots[column]


def _hide_when_empty(part: Piece, table: Table) -> None:
    """A tag goes with its text."""
    shown = [text.keys.get("text") for text in part.texts()]
    columns = [column for column, slot in table.slots.items() if slot in shown]
    if shown and len(columns) == len(shown):
        part.keys["when"] = " or ".join(f":{column} is not null" for column in columns)


def _repeat(run: Run, table: Table) -> None:
    """Put the model row in place of the run, with the rules between its rows."""
    model, whole = table.row, union(row.box for row in run.rows)
    number = ", sum(ranked) over (order by place) as number"
    ranked = number if "ranked" in next(iter(table.records.values())) else ""
    model.keys["each"] = f"select *{ranked} from {table.name} where place > 0 order by place"
    between = [p for p in run.parent.children if p not in run.rows and inside(p.box, whole) > 0.5]
    holder = Piece("box", whole, children=[model])
    holder.repeat = Repeat(
        columns=run.columns,
        sideways=run.columns == len(run.rows)
        and whole.right >= WIDTH - DP
        and run.rows != run.whole,
        gap=_gap(run),
        rule=next((p.fill for p in between if p.fill and p.box.height <= 3 * DP), None),
    )
    kept = [p for p in run.parent.children if p not in run.rows and p not in between]
    run.parent.children = [*kept, holder]


def _gap(run: Run) -> int:
    first, second = run.rows[0].box, run.rows[1].box
    return max(0, second.left - first.right if run.columns > 1 else second.top - first.bottom)
