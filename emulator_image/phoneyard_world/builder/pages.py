"""Writes a draft as a page of an app file."""

from typing import Any

import numpy as np
from PIL import ImageEnhance

from phoneyard_world.builder.drafts import Draft
from phoneyard_world.builder.images import Images
from phoneyard_world.builder.layout import Layout
from phoneyard_world.builder.leaves import Block, dp, outline, with_margin
from phoneyard_world.builder.pieces import Piece
from phoneyard_world.builder.pixels import DP, WIDTH, as_hex, ground, union
from phoneyard_world.builder.tables import Table
from phoneyard_world.builder.tracing import Tracing


def marker(page: Draft) -> str:
    """The id of the node by which a check knows the page."""
    return f"{page.name}_page"


def page_of(draft: Draft, table: Table | None, images: Images, squeezed: bool) -> dict[str, Any]:
    tracing, layout = draft.tracing, Layout(images, squeezed)
    page: dict[str, Any] = {}
    if table:
        page = {"takes": ["name"], "query": f"select * from {table.name} where name = :name"}
    if any(draft.fields.values()):
        page["fields"] = {key: text for key, text in draft.fields.items() if text}
    # The first block's fill also runs on under the status bar.
    top = {"stack": [], "id": marker(draft), "height": 3, "fill": as_hex(tracing.status_bar)}
    page["header"] = [top | ({"label": "{name}"} if table else {})]
    if draft.is_popup:
        shade = ground(np.asarray(tracing.blurred, np.int16)[:, [0, -1]])
        return {"fill": as_hex(shade)} | page | {"body": [_popup(draft, layout, images)]}
    for text in (*tracing.header.texts(), *tracing.footer.texts()):
        # A bar keeps its height.
        text.keys["lines"] = len(text.lettering.lines) if text.lettering else 1
    if tracing.header.fill:
        page["header"].append(layout.block(tracing.header))
    page["body"] = _body(tracing, layout)
    if tracing.footer.fill:
        page["footer"] = [layout.block(tracing.footer)]
    if tracing.floating:
        page["floating"] = [_floating(piece, layout) for piece in tracing.floating]
    return {"fill": as_hex(tracing.body.fill or (255, 255, 255))} | page


def _body(tracing: Tracing, layout: Layout) -> list[Block]:
    """What ends at the bottom of a page that does not scroll stays there on a taller screen."""
    body = tracing.body
    blocks = layout.column(body.children, body.box)
    if not blocks or any(piece.repeat for piece in body.walk()):
        return blocks
    below = body.box.bottom - union(map(outline, body.children)).bottom
    if tracing.footer.fill:
        return [*blocks, {"stack": [], "height": 8}]
    gaps = [block.get("margin", [0])[0] for block in blocks]
    if below > 24 * DP or max(gaps) < 32:
        return blocks
    spread: list[Block] = []
    for block, gap in zip(blocks, gaps, strict=True):
        if gap >= 32:
            spread.append({"stack": [], "weight": gap})
            block["margin"][0] = 12
        spread.append(block)
    return [*spread, {"stack": [], "height": max(1, dp(below))}]


def _floating(piece: Piece, layout: Layout) -> Block:
    return layout.block(piece) | {"width": dp(piece.box.width), "at": "bottom_right", "margin": 16}


def _popup(draft: Draft, layout: Layout, images: Images) -> Block:
    card, frame = draft.tracing.body, draft.tracing.frame
    above, below = card.box.top - frame.top, frame.bottom - card.box.bottom
    # Without it, a tap on the window would reach the backdrop.
    shield = {"stack": [], "label": "Window", "do": [{"stop": True}]}
    window = with_margin(
        {"stack": [shield, layout.block(card)]}, left=card.box.left, right=WIDTH - card.box.right
    )
    if max(above, below) > 16 * DP:
        window["stack"][1] |= {"shadow": True}
        over = {"stack": [], "height" if above < min(64 * DP, below) else "weight": dp(above)}
        window = {"column": [over, window, {"stack": [], "weight": dp(below)}]}
    behind: Block = {"stack": []}
    if opener := draft.opener:
        # The screenshot itself may show private text that the pop-up's tree does not mark.
        dimming = sum(draft.tracing.status_bar) / max(1, sum(opener.tracing.status_bar))
        dimmed = ImageEnhance.Brightness(opener.tracing.blurred).enhance(
            0.9 if dimming > 0.9 and card.box.width < 0.7 * WIDTH else 0.5
        )
        behind = {"image": images.add(dimmed, f"behind_{draft.name}")}
    behind |= {"label": "Outside", "do": [{"back": True}]}
    return {"weight": 1, "stack": [behind, window]}
