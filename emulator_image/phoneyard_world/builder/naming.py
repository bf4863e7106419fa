"""Names pages after their activities, their titles, or the controls that open them."""

import re
from collections import Counter
from collections.abc import Sequence

from phoneyard_world.builder.built import Namer
from phoneyard_world.builder.drafts import Draft, Touch
from phoneyard_world.builder.pixels import DP
from phoneyard_world.builder.words import Names, as_name, slug

_LONGEST_TITLE = 32


def name_pages(drafts: Sequence[Draft], touches: Sequence[Touch], namer: Namer | None) -> None:
    openers: dict[Draft | None, Touch] = {}
    met: set[Draft | None] = set()
    for touch in touches:
        met.add(touch.page)
        if touch.control and touch.leads_away and touch.target not in met:
            openers.setdefault(touch.target, touch)
    activities = Counter(draft.screen.activity for draft in drafts if not draft.is_popup)
    names = Names()
    for draft in drafts:
        opener = openers.get(draft)
        heading, button = _heading(draft), _short(opener.label if opener else "")
        activity = re.sub(
            r"Activity(?=\w)|(?<=\w)Activity", "", draft.screen.activity.split(".")[-1]
        )
        if draft.is_popup:
            sort = _sort_of_popup(draft)
            about = (
                slug(heading if sort == "dialog" else "", 3) or slug(activity, 3) or slug(button, 3)
            )
            wishes = [sort if sort == "drawer" else "", f"{about}_{sort}"]
            quoted = f'the "{heading}" dialog' if heading and sort == "dialog" else ""
            draft.title = quoted or (
                f'the "{button}" {sort}' if button and sort == "menu" else f"the {sort}"
            )
        else:
            own = activity if activities[draft.screen.activity] == 1 else ""
            wishes = [own, heading, button, activity, "page" if opener else "home"]
            words = heading if heading == button or not own else ""
            words = words or (button if not own else "")
            draft.title = f'the "{words}" page' if words else ""
        wishes = [slug(wish) for wish in wishes]
        if namer:
            wishes.insert(0, slug(namer.name_page(draft.screen, next(filter(None, wishes)))))
        draft.name = names.new(*wishes)
    titles = Counter(draft.title for draft in drafts)
    for draft in drafts:
        if not draft.title or titles[draft.title] > 1:
            draft.title = f"the {draft.name.replace('_', ' ')}" + (
                "" if draft.is_popup or draft.name.endswith("page") else " page"
            )


def _sort_of_popup(draft: Draft) -> str:
    card, frame = draft.tracing.body.box, draft.tracing.frame
    if card.height > 0.85 * frame.height and card.width < frame.width:
        return "drawer"
    if card.width >= frame.width - 4 * DP:
        return "sheet"
    return "dialog" if abs(card.center[0] - frame.center[0]) < 8 * DP else "menu"


def _heading(draft: Draft) -> str:
    """The largest words at the top that take no touch, if every screen of the page has them."""
    top = draft.tracing.body.box.top if draft.is_popup else draft.tracing.frame.top
    pressed = {text for piece in draft.controls() for text in piece.texts()}
    texts = [
        (piece.lettering.size, piece.text)
        for piece in draft.tracing.walk()
        if piece.kind == "text" and piece.lettering and piece not in pressed
        if piece.box.top < top + 96 * DP and piece.lettering.size > 15 * DP
        if piece.element and not piece.element.private
    ]
    heading = _short(max(texts, default=(0, ""))[1])
    shown = ([e.text for e in screen.elements or ()] for screen in draft.kind.screens)
    return heading if 2 * sum(heading in words for words in shown) > len(draft.kind.screens) else ""


def _short(words: str) -> str:
    fits = len(words) <= _LONGEST_TITLE and any(map(str.isalpha, words))
    return as_name(words) if fits else ""
