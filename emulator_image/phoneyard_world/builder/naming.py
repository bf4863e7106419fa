"""Names pages after their activities, their titles, or the controls that open them."""

import re
from collections import Counter
from collections.abc import Sequence

from phoneyard_world.builder.built import Namer
from phoneyard_world.builder.drafts import Draft, Touch
from phoneyard_world.builder.pixels import DP
from phoneyard_world.builder.rows import runs
from phoneyard_world.builder.words import Names, as_name, slug

_LONGEST_TITLE = 32
_TELLS_NOTHING = re.compile(r"\d$|\d (detail|item)|^page( detail| item)*$")
"""A name that tells a reader of the file, but not an agent, which page is meant."""


def name_pages(drafts: Sequence[Draft], touches: Sequence[Touch], namer: Namer | None) -> None:
    buttons, tabs = _openers(touches)
    # A heading that repeats a row names a record, and not its page.
    rows = {row for draft in drafts for run in runs(draft.tracing.body) for row in run.rows}
    details = {
        touch.target: touch.label
        for touch in touches
        if touch.leads_away
        and touch.control in rows
        and touch.control
        and len(touch.control.texts()) > 1
    }
    activities = Counter(draft.screen.activity for draft in drafts if not draft.is_popup)
    subjects = {draft: _subject(draft) for draft in drafts}
    names = Names()
    met = (page for touch in touches for page in (touch.page, touch.target) if page)
    for draft in dict.fromkeys([*met, *drafts]):
        heading, button = _heading(draft), buttons.get(draft, "")
        tab = tabs.get(draft) or _chosen_tab(draft) * (_chosen_tab(draft) not in tabs.values())
        subject = subjects[draft] if list(subjects.values()).count(subjects[draft]) == 1 else ""
        varies = draft in details and (not heading or heading in details[draft])
        if (
            varies
            and (subject or len(draft.kind.screens) > 1 or activities[draft.screen.activity] == 1)
            and not draft.is_popup
        ):
            before = draft.opener.name if draft.opener else ""
            heading, button = "", f"{before} {'item' if 'detail' in before else 'detail'}"
        activity = re.sub(
            r"Activity(?=\w)|(?<=\w)Activity", "", draft.screen.activity.split(".")[-1]
        )
        if draft.is_popup:
            sort = _sort_of_popup(draft)
            heading = heading if sort in ("dialog", "sheet") else ""
            wishes = [sort * (sort == "drawer"), f"{slug(heading, 3) or slug(button, 3)}_{sort}"]
            draft.title = f'the "{heading}" {sort}' if heading else f"the {sort}"
            if button and not heading and sort != "drawer":
                draft.title += f' that "{button}" shows'
        else:
            own = activity if activities[draft.screen.activity] == 1 else ""
            wishes = [
                tab,
                subject,
                heading,
                own,
                button,
                activity,
                "page" if draft in buttons else "home",
            ]
            words = tab or heading or ("" if own or subject or draft in details else button)
            draft.title = f'the "{words}" page' if words else ""
        wishes = [slug(wish) for wish in wishes]
        if namer:
            wishes.insert(0, slug(namer.name_page(draft.screen, next(filter(None, wishes)))))
        draft.name = names.new(*wishes)

    titles = Counter(draft.title for draft in drafts)
    for draft in (draft for draft in drafts if not draft.title or titles[draft.title] > 1):
        words = draft.name.replace("_", " ")
        draft.title = (
            f"the {words}" if draft.is_popup else f"the {words.removesuffix(' page')} page"
        )
        if _TELLS_NOTHING.search(words):
            button = buttons.get(draft, "")
            unique = button and list(buttons.values()).count(button) == 1
            draft.title = f'the page that "{button}" shows' if unique else ""


def _openers(touches: Sequence[Touch]) -> tuple[dict[Draft | None, str], dict[Draft | None, str]]:
    """For each page, the control that first opened it, and its tab in the bottom bar."""
    buttons: dict[Draft | None, str] = {}
    tabs: dict[Draft | None, str] = {}
    met: set[Draft | None] = set()
    for touch in touches:
        met.add(touch.page)
        if touch.control and touch.target and touch.leads_away:
            private = any(part.element and part.element.private for part in touch.control.walk())
            words = "" if private else _short(touch.control.name)
            if touch.target not in met:
                buttons.setdefault(touch.target, words)
            if any(piece.name == words for piece in touch.target.tracing.footer.walk()) and words:
                tabs.setdefault(touch.target, words)
    return buttons, tabs


def _subject(draft: Draft) -> str:
    """What the id of its title says the page is about, as `order_title` does."""
    ids = (piece.element.id for piece in draft.tracing.header.texts() if piece.element)
    stems = (id.removesuffix("_title") for id in ids if id.endswith("_title"))
    return next((stem for stem in stems if not re.search("bar|^t[vx]|text|head", stem)), "")


def _chosen_tab(draft: Draft) -> str:
    tabs = [piece for piece in draft.tracing.footer.walk() if piece.control is not None]
    chosen = [tab for tab in tabs if tab.element and (tab.element.selected or tab.element.checked)]
    return _short(chosen[0].name) if len(tabs) > 2 and len(chosen) == 1 else ""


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
