"""Gives each block its size and its place."""

from collections.abc import Sequence
from itertools import accumulate

from phoneyard_world.render import leaves
from phoneyard_world.render.scene import Element, Part
from phoneyard_world.render.shapes import Box, Gradient, Photo, Rect
from phoneyard_world.render.theme import BLACK, Theme, faded, inked, mix, on_fill
from phoneyard_world.render.view import Item
from phoneyard_world.spec.blocks import Avatar, Group, Icon, Image, Picture

_CARD_IN_STRIP = 280
_REMEMBERED = 6


def lay(item: Item, width: float, theme: Theme, height: float = 0, lean: float = 0) -> Part:
    """Exactly this wide, and at least this high, with its margins.

    `lean` is where its parent aligns things, which text follows.
    """
    key = width, theme, height, lean
    if (part := item.laid.get(key)) is None:
        if len(item.laid) >= _REMEMBERED:
            item.laid.clear()
        part = item.laid[key] = _lay(item, width, theme, height, lean)
    return part


def natural(item: Item, limit: float, theme: Theme) -> float:
    """The width that it would choose, with its margins."""
    block = item.block
    margins = block.margin[1] + block.margin[3]
    if item.width is not None:
        return min(limit, item.width + margins)
    if item.ratio and item.height:
        return min(limit, item.height * item.ratio + margins)
    around = margins + block.pad[1] + block.pad[3]
    room = max(0, limit - around)
    if not isinstance(block, Group):
        return min(limit, around + leaves.natural(item, room, theme))
    if block.kind in ("grid", "strip") or (
        block.kind == "row" and any(child.weight for child in item.children)
    ):
        return limit
    widths = [natural(child, room, theme) for child in item.children]
    if block.kind in ("row", "wrap"):
        return min(limit, around + sum(widths) + block.gap * max(0, len(widths) - 1))
    return min(limit, around + max(widths, default=0))


def paint_of(fill: str, theme: Theme) -> tuple[int | Gradient, Theme]:
    """A fill's colour, and the theme for what lies on it."""
    if " " not in fill:
        color = theme.color(fill)
        return color, on_fill(theme, color)
    first, arrow, second = fill.split(" ")
    start, end = theme.color(first), theme.color(second)
    return Gradient(start, end, arrow == ">>"), on_fill(theme, mix(start, end, 0.5))


def _lay(item: Item, width: float, theme: Theme, height: float, lean: float) -> Part:
    block, part, inner = item.block, Part(width=width), theme
    top, right, bottom, left = block.margin
    width = max(0, width - left - right)
    if item.height is not None:
        height = item.height
    elif item.ratio:
        height = width / item.ratio
    else:
        height = max(height - top - bottom, 0) or leaves.default_height(block, width)
    fill: int | Gradient = 0
    if item.fill:
        fill, inner = paint_of(item.fill, theme)
    if item.disabled:
        fill, inner = faded(theme.muted, 0.14) if fill else 0, inked(theme, "muted/50")
    elif item.color:
        inner = inked(inner, item.color)
    above, after, below, before = block.pad
    room = Rect(
        left + before, top + above, max(0, width - before - after), max(0, height - above - below)
    )
    if isinstance(block, Group):
        used = _GROUPS[block.kind](part, item.children, block, room, inner)
    else:
        used = leaves.draw(part, item, room, inner, lean)
    rect = Rect(left, top, width, max(height, above + used + below))
    part.height = rect.bottom + bottom
    if fill or item.border or part.parts or block.shadow or item.data:
        _decorate(part, item, rect, fill, theme)
    if item.element:
        part.add(Element(rect, **item.element))
    return part


def _decorate(part: Part, item: Item, rect: Rect, fill: int | Gradient, theme: Theme) -> None:
    block = item.block
    radius = block.radius and min(theme.radius(block.radius), rect.width / 2, rect.height / 2)
    under: list[Box | Photo] = []
    if block.shadow:
        for spread, opacity in ((3.0, 0.035), (1.5, 0.06)):
            edge = rect.inset(-spread / 2, -spread / 2).moved(0, spread / 2)
            under.append(Box(edge, faded(BLACK, opacity), radius + spread / 2, 2 * spread))
    if fill:
        under.append(Box(rect, fill, radius))
    if isinstance(block, Picture | Image):
        under.append(Photo(rect, item.data, radius))
    part.shapes[:0] = under
    if item.border and item.focused:
        part.box(rect, theme.accent, radius, 2)
    elif item.border:
        part.box(rect, theme.color(item.border), radius, block.border_width)
    cornered = any(
        inner.square
        and min(x - rect.x, rect.right - x - inner.width) < 1
        and min(y - rect.y, rect.bottom - y - inner.height) < 1
        for inner, x, y in part.parts
    )
    if part.reach or (radius and cornered):
        part.clip = Box(rect, 0, radius)
    part.square = not radius and not any(block.margin) and (cornered or bool(under))


def _rigid(item: Item) -> bool:
    sized = item.width is not None or bool(item.ratio and item.height)
    return sized or isinstance(item.block, Icon | Avatar)


def _along(sizes: Sequence[float], block: Group, room: float) -> list[float]:
    """Where each starts in a row or column."""
    spare = max(0, room - sum(sizes) - block.gap * (len(sizes) - 1))
    if block.justify == "between":
        start, gap = 0.0, block.gap + spare / max(1, len(sizes) - 1)
    else:
        start, gap = spare * leaves.SHARES[block.justify], block.gap
    return list(accumulate((size + gap for size in sizes), initial=start))


def _column(part: Part, items: Sequence[Item], block: Group, room: Rect, theme: Theme) -> float:
    lean = leaves.SHARES.get(block.align or "")
    shares = [item.at[0] if item.at else lean for item in items]
    widths = [
        natural(item, room.width, theme) if share is not None or _rigid(item) else room.width
        for item, share in zip(items, shares, strict=True)
    ]
    laid = [lay(item, w, theme, 0, lean or 0) for item, w in zip(items, widths, strict=True)]
    gaps = block.gap * max(0, len(items) - 1)
    spare = room.height - gaps - sum(inner.height for inner in laid)
    if spare > 0 and (total := sum(item.weight or 0 for item in items)):
        for place, item in enumerate(items):
            if item.weight:
                height = laid[place].height + spare * item.weight / total
                laid[place] = lay(item, widths[place], theme, height, lean or 0)
    heights = [inner.height for inner in laid]
    for inner, share, y in zip(laid, shares, _along(heights, block, room.height), strict=False):
        part.parts.append((inner, room.x + (room.width - inner.width) * (share or 0), room.y + y))
    return sum(heights) + gaps


def _widths(items: Sequence[Item], room: float, theme: Theme) -> list[float]:
    """Weights share what the others leave. If those do not fit, the widest give way first."""
    widths = [0.0 if item.weight else natural(item, room, theme) for item in items]
    yielding = [n for n, item in enumerate(items) if not item.weight and not _rigid(item)]
    left = room - sum(widths) + sum(widths[n] for n in yielding)
    if sum(widths) > 0.6 * room:
        wanted = sum(natural(item, room, theme) for item in items if item.weight)
        left -= min(wanted, 0.4 * room)
    for count, n in enumerate(sorted(yielding, key=widths.__getitem__)):
        if widths[n] > (fair := max(0, left) / (len(yielding) - count)) + 0.01:
            widths[n] = natural(items[n], fair, theme)
        left -= widths[n]
    spare, total = max(0, room - sum(widths)), sum(item.weight or 0 for item in items)
    pairs = zip(items, widths, strict=True)
    return [spare * item.weight / total if item.weight else width for item, width in pairs]


def _line(
    part: Part,
    items: Sequence[Item],
    widths: Sequence[float],
    block: Group,
    room: Rect,
    theme: Theme,
) -> float:
    align = block.align or {"grid": "stretch", "strip": "stretch"}.get(block.kind, "center")
    laid = [lay(item, width, theme) for item, width in zip(items, widths, strict=True)]
    height = max([room.height, *(inner.height for inner in laid)])
    for item, inner, x in zip(items, laid, _along(widths, block, room.width), strict=False):
        if align == "stretch" and not item.at and inner.height < height:
            inner = lay(item, inner.width, theme, height)
        share = item.at[1] if item.at else leaves.SHARES.get(align, 0)
        part.parts.append((inner, room.x + x, room.y + (height - inner.height) * share))
    return height


def _row(part: Part, items: Sequence[Item], block: Group, room: Rect, theme: Theme) -> float:
    free = room.width - block.gap * max(0, len(items) - 1)
    widths = _widths(items, max(0, free), theme)
    if (excess := sum(widths) - free) > 1:
        part.flaws.append(f"line {block.line}: the row is {excess:.0f}dp too wide")
    return _line(part, items, widths, block, room, theme)


def _strip(part: Part, items: Sequence[Item], block: Group, room: Rect, theme: Theme) -> float:
    widths = [natural(item, room.width if item.width else _CARD_IN_STRIP, theme) for item in items]
    part.reach = max(0, sum(widths) + block.gap * (len(items) - 1) - room.width)
    part.name = id(block)
    height = _line(part, items, widths, block, room, theme)
    for item, (inner, x, _) in zip(items, part.parts, strict=True):
        if item.element and item.element.get("checked"):
            if x + inner.width > part.width:
                part.start = min(round(x + (inner.width - part.width) / 2), part.reach)
            break
    return height


def _wrap(part: Part, items: Sequence[Item], block: Group, room: Rect, theme: Theme) -> float:
    widths = [natural(item, room.width, theme) for item in items]
    start, y = 0, room.y
    for end in range(1, len(items) + 1):
        longer = sum(widths[start : end + 1]) + block.gap * (end - start)
        if end == len(items) or longer > room.width + 0.01:
            line = Rect(room.x, y, room.width, 0)
            y += _line(part, items[start:end], widths[start:end], block, line, theme) + block.gap
            start = end
    return max(0, y - room.y - block.gap)


def _grid(part: Part, items: Sequence[Item], block: Group, room: Rect, theme: Theme) -> float:
    count = block.columns
    width = max(0, room.width - block.gap * (count - 1)) / count
    ends = [room.y] * count
    if block.masonry:
        for item in items:
            place, inner = ends.index(min(ends)), lay(item, width, theme)
            part.parts.append((inner, room.x + place * (width + block.gap), ends[place]))
            ends[place] += inner.height + block.gap
    else:
        for start in range(0, len(items), count):
            cells, line = items[start : start + count], Rect(room.x, ends[0], room.width, 0)
            ends[0] += _line(part, cells, [width] * len(cells), block, line, theme) + block.gap
    return max(0, max(ends) - room.y - block.gap)


def _stack(part: Part, items: Sequence[Item], block: Group, room: Rect, theme: Theme) -> float:
    widths = [
        natural(item, room.width, theme) if item.at or _rigid(item) else room.width
        for item in items
    ]
    laid = [
        lay(item, width, theme, 0 if item.at else room.height)
        for item, width in zip(items, widths, strict=True)
    ]
    height = max([room.height, *(inner.height for inner in laid)])
    for item, inner in zip(items, laid, strict=True):
        if not item.at and inner.height < height:
            inner = lay(item, inner.width, theme, height)
        x, y = item.at or (0.5, 0.5)
        left, top = (room.width - inner.width) * x, (height - inner.height) * y
        part.parts.append((inner, room.x + left, room.y + top))
    return height


_GROUPS = {
    "row": _row,
    "column": _column,
    "stack": _stack,
    "grid": _grid,
    "strip": _strip,
    "wrap": _wrap,
}
