"""Every link of the manual leads somewhere, and every page can be found."""

import re
from collections import Counter
from itertools import pairwise
from urllib.parse import unquote, urlsplit

from support.pages import PAGES, ROOT, tokens


def links(page):
    """Each relative link's text as written, the file that it leads to, and its anchor."""
    for token in (child for block in tokens(page) for child in block.children or ()):
        target = token.attrs.get("href") or token.attrs.get("src")
        if target and not (url := urlsplit(target)).scheme:
            file = (page.parent / unquote(url.path)).resolve() if url.path else page
            yield target, file, unquote(url.fragment)


def anchors(page):
    """Those that GitHub gives the headings."""
    seen = Counter()
    for opening, heading in pairwise(tokens(page)):
        if opening.type == "heading_open":
            text = "".join(child.content for child in heading.children)
            slug = re.sub(r"[^\w\- ]", "", text.lower()).replace(" ", "-")
            yield f"{slug}-{seen[slug]}" if seen[slug] else slug
            seen[slug] += 1


def test_every_link_and_anchor_resolves():
    known = {page: set(anchors(page)) for page in PAGES}
    broken = [
        f"{page.relative_to(ROOT)}: {target}"
        for page in PAGES
        for target, file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in known.get(file, ()))
    ]
    assert not broken, "\n".join(broken)


def test_the_index_lists_every_page():
    index = ROOT / "docs/README.md"
    listed = {file for _, file, _ in links(index)}
    assert set(PAGES) - listed - {index, ROOT / "README.md"} == set()
