"""Works out where each control leads, and what that does to the back stack."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from phoneyard_world.builder.back_stack import Use, follow
from phoneyard_world.builder.drafts import Draft, Touch
from phoneyard_world.builder.pieces import Piece
from phoneyard_world.builder.pixels import DP, look_alike

Gesture = Literal["tap", "long_press", "enter"]
Verb = Literal["open", "replace", "root", "back"]

_BACK = re.compile(
    r"navigate up|back|close|cancel|dismiss|返回|取消|关闭|转到上一层级", re.IGNORECASE
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Link:
    page: Draft
    control: Piece
    gesture: Gesture = "tap"
    verb: Verb
    target: Draft | None = None
    """None for `back`, which leads wherever one came from."""
    times: int = 1
    """How many pages `back` closes."""
    seen: Touch | None = None
    """A recorded use, here or on another page."""
    typed: tuple[Touch, ...] = ()
    """What was typed before every recorded use."""


Links = dict[tuple[Piece, str], Link]
"""By control and gesture."""


def find_links(drafts: Sequence[Draft], touches: Sequence[Touch]) -> Links:
    uses, skipped, stays = follow(touches)
    links: Links = {}
    for key, own in uses.items():
        links[key] = _link(key[0], own, key in skipped)
    _share(drafts, links, {touch.control for touch in touches})
    bars = {page: set(page.tracing.footer.walk()) for page in drafts}
    for key, link in links.items():
        if link.verb == "open" and link.target and _is_tab(link, bars):
            # Tabs keep no history, unless the recording shows that they do.
            links[key] = replace(link, verb="open" if link.target in stays else "root")
    return links


def _link(control: Piece, uses: list[Use], skipped: bool) -> Link:
    target = Counter(use.target for use in uses).most_common(1)[0][0]
    agreeing = [use for use in uses if use.target is target]
    touch = agreeing[0].touch
    page = touch.page
    verb: Verb = "open"
    assert page and touch.step.kind in ("tap", "long_press", "enter")
    depths = Counter(
        use.beneath[::-1].index(use.target) + 1 for use in uses if use.target in use.beneath
    )
    depth, count = depths.most_common(1)[0] if depths else (0, 0)
    # Further down, a page that is always the same is more likely opened anew.
    returns = 2 * count > len(uses) and (depth == 1 or page.is_popup or len(agreeing) < len(uses))
    in_bar = any(piece is control for piece in page.tracing.footer.walk())
    is_tab = in_bar and any(other.name == control.name for other in target.controls())
    # "Navigate up" may also open a drawer, but never another page.
    if (returns and not is_tab) or (_BACK.fullmatch(control.name) and not target.is_popup):
        verb = "back"
    elif skipped or page.is_popup:
        verb = "replace"
    return Link(
        page=page,
        control=control,
        gesture=touch.step.kind,
        verb=verb,
        target=None if verb == "back" else target,
        times=depth if verb == "back" and returns else 1,
        seen=touch,
        typed=min((use.typed for use in agreeing), key=len),
    )


def _is_tab(link: Link, bars: dict[Draft, set[Piece]]) -> bool:
    """A control in the bottom bar, whose page has that bar too."""
    assert link.target
    return link.control in bars[link.page] and any(
        piece.name == link.control.name for piece in bars[link.target]
    )


def _share(drafts: Sequence[Draft], links: Links, used: set[Piece | None]) -> None:
    """A control that was not used on one page does what it did in the bars of the others."""
    known = defaultdict[str, list[Link]](list)
    for link in links.values():
        bars = (*link.page.tracing.header.walk(), *link.page.tracing.footer.walk())
        if link.gesture == "tap" and link.control in bars:
            known[link.control.name].append(link)
    for page in drafts:
        for control in (piece for piece in page.controls() if piece not in used):
            alike = [link for link in known[control.name] if _is_same(link, control, page)]
            if alike:
                usual = Counter(link.target for link in alike).most_common(1)[0][0]
                link = next(link for link in alike if link.target is usual)
                verb = "replace" if page.is_popup and usual else link.verb
                if usual is not page:
                    links[control, "tap"] = replace(link, page=page, control=control, verb=verb)
            elif _BACK.fullmatch(control.name) and (page.is_popup or control.box.top < 120 * DP):
                links[control, "tap"] = Link(page=page, control=control, verb="back")


def _is_same(link: Link, control: Piece, page: Draft) -> bool:
    other = link.control
    if page.is_popup:
        # A drawer repeats the tabs.
        return bool(control.texts()) and other in link.page.tracing.footer.walk()
    here, there = (
        (
            piece.box.left // (4 * DP),
            piece.box.height // (4 * DP),
            piece in of.tracing.footer.walk(),
        )
        for piece, of in ((control, page), (other, link.page))
    )
    if here != there or control in page.tracing.body.walk():
        return False
    if control.texts():
        return here[2] and not link.typed and other.box.width < 128 * DP
    icons = [[p.image for p in piece.walk() if p.image] for piece in (control, other)]
    return len(icons[0]) == len(icons[1]) and all(map(look_alike, *icons))
