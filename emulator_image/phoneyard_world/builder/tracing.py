"""Turns a canvas into pieces: first its text, then its pictures, then what is left."""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageFilter

from phoneyard_world.builder import pixels as px
from phoneyard_world.builder.canvas import Canvas
from phoneyard_world.builder.pieces import Piece, nest
from phoneyard_world.builder.pixels import DP, WIDTH, Color, Pixels
from phoneyard_world.builder.recording import Box
from phoneyard_world.builder.shapes import clear_edge, joined, shapes
from phoneyard_world.builder.texts import lift_texts, room_for_words
from phoneyard_world.builder.tree import Tree


@dataclass(frozen=True, slots=True, kw_only=True)
class Tracing:
    header: Piece
    body: Piece
    """Of a pop-up, its card."""
    footer: Piece
    floating: list[Piece]
    frame: Box
    status_bar: Color
    is_popup: bool
    blurred: Image.Image
    """Its first screenful without its text, to lie behind a pop-up."""

    def walk(self) -> Iterator[Piece]:
        for root in (self.header, self.body, self.footer, *self.floating):
            yield from root.walk()


def trace(canvas: Canvas, used: Set[int]) -> Tracing:
    """The controls in `used` are kept even if nothing of them shows."""
    pixels, tree, frame, body = canvas.pixels.copy(), canvas.tree, canvas.frame, canvas.body

    pieces = list(lift_texts(pixels, tree, used, body.bottom))
    shown = set(tree.shown)
    for index, element in enumerate(tree.elements):
        if element.id == "toast" or (element.private and index in shown):
            px.erase(pixels, room_for_words(element))
    screenful = px.crop(pixels, frame._replace(bottom=min(frame.bottom, frame.top + 2 * WIDTH)))
    blurred = px.as_image(screenful).reduce(4).filter(ImageFilter.GaussianBlur(2))
    floating = [] if canvas.card else list(_floating(pixels, tree, body))
    lifted = {piece.control for piece in floating}
    _flatten_scrims(pixels, tree)
    pieces += _pictures(pixels, tree)
    pieces += (p for p in _holders(tree, pieces, used, body) if p.control not in lifted)

    def zone(box: Box) -> Piece:
        if box.height < 4 * DP:
            return Piece("box", box)
        fill = px.ground(px.crop(pixels, box)[:, [0, -1]])
        root = _card(pixels, box) if canvas.card else Piece("box", box, fill=fill)
        own = [piece for piece in pieces if box.contains(piece.box.center)]
        painted = shapes(pixels, box, root.fill or fill)
        return nest(root, [*joined(pixels, painted, [piece.box for piece in own]), *own])

    header, footer = frame._replace(bottom=body.top), frame._replace(top=body.bottom)
    if canvas.card:
        header = footer = Box(0, 0, WIDTH, 0)
    return Tracing(
        status_bar=px.ground(pixels[max(0, frame.top - 8 * DP) : frame.top]),
        header=zone(header),
        body=zone(body),
        footer=zone(footer),
        floating=floating,
        frame=frame,
        is_popup=bool(canvas.card),
        blurred=blurred,
    )


def _floating(pixels: Pixels, tree: Tree, body: Box) -> Iterator[Piece]:
    """Round buttons that stay in a lower corner while the body scrolls."""
    for index in tree.controls:
        element = tree.elements[index]
        box = element.bounds
        square = abs(box.width - box.height) < 4 * DP and 48 <= box.width / DP <= 72
        cornered = box.left > 0.7 * WIDTH and 0 < body.bottom - box.bottom < 48 * DP
        if (
            square
            and cornered
            and not element.text
            and not any(map(tree.is_list, tree.above(index)))
        ):
            image = px.as_image(px.crop(pixels, box))
            px.erase(pixels, px.grown(box, 6 * DP))
            yield Piece(
                "picture", box, radius=box.width // 2, image=image, element=element, control=index
            )


def _flatten_scrims(pixels: Pixels, tree: Tree) -> None:
    """The page that shows through a scrim is not this page's."""
    for index in tree.shown:
        element = tree.elements[index]
        plain = element.class_name.endswith(".View") and not (element.label or tree.children[index])
        if plain and element.bounds.width == WIDTH and element.bounds.height > 80 * DP:
            region = px.crop(pixels, element.bounds)
            if region.size and np.percentile(region[::4, ::4], 99) < 150:
                region[:] = px.ground(region)


def _pictures(pixels: Pixels, tree: Tree) -> Iterator[Piece]:
    """Photographs, which could otherwise be taken apart along a horizon."""
    images = (tree.elements[index] for index in tree.shown)
    for element in (e for e in images if re.search("ImageView|Photo", e.class_name)):
        region = px.crop(pixels, box := element.bounds)
        if min(box.width, box.height) < 32 * DP or not region.size:
            continue
        flat = px.share_of_ground(region) > 0.5
        if not flat and (px.distance(px.rim(region), px.ground(px.rim(region))) > 8).mean() > 0.6:
            covered = any(
                other is not element and other.label and px.inside(other.bounds, box) > 0.5
                for other in tree.elements
            )
            if not covered and box.height < 400 * DP:
                yield Piece("picture", box, image=px.as_image(region), element=element)
                region[:] = px.ground(px.rim(px.crop(pixels, px.grown(box, 2))))


def _holders(tree: Tree, pieces: list[Piece], used: Set[int], body: Box) -> list[Piece]:
    """Controls, and the rows of lists."""
    worded = {id(piece.element) for piece in pieces}
    found = []
    for index in tree.shown:
        element = tree.elements[index]
        box, is_control = element.bounds, index in tree.controls
        if tree.is_strip(index):
            found.append(Piece("box", box, sideways=True))
        if element.editable or not (is_control or tree.is_row(index)):
            continue
        inner = [each for each in tree.below(index) if each != index and each in tree.controls]
        claimed = {each for control in inner for each in tree.below(control)}
        has_words = any(
            id(tree.elements[i]) in worded for i in tree.below(index) if i not in claimed
        )
        small = box.height < 16 * DP and abs(box.bottom - body.bottom) <= DP
        large = box.height > 0.6 * min(body.height, 700 * DP) and box.width > WIDTH / 2
        blank = is_control and not (has_words or element.label) and box.width > WIDTH / 2
        if index in used or not (small or large or blank):
            found.append(Piece("box", box, element=element, control=index if is_control else None))
    return found


def _card(pixels: Pixels, box: Box) -> Piece:
    """A pop-up's window, with the corners through which the page showed painted over."""
    region = px.crop(pixels, box)
    fill = px.ground(region[:, [min(3 * DP, box.width // 2)]])
    radius = px.corner_radius(px.distance(region, fill) < 8)
    card = Piece("box", box, fill=fill, radius=radius if radius <= 32 * DP else 0)
    clear_edge(pixels, card, fill)
    return card
