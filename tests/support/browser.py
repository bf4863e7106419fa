"""Real Chromium, which can reach nothing but loopback."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

_FLAGS = [
    *("--disable-gpu", "--no-first-run", "--disable-background-networking"),
    "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1",
]
_PATIENCE_MS = 60_000


@contextmanager
def chromium():
    """It keeps an event loop running in this thread, so no async test can run meanwhile."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "the dashboard's tests need chromium on the PATH"
    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_FLAGS)


@contextmanager
def laptop_page(browser, address, **options):
    """A tab with cookies of its own. A script that throws, or breaks the policy, fails the test."""
    faults = []
    with browser.new_context(viewport={"width": 1440, "height": 900}, **options) as context:
        context.set_default_timeout(_PATIENCE_MS)
        context.on("weberror", lambda fault: faults.append(fault.error.stack))
        context.on(
            "console", lambda m: "Content Security Policy" in m.text and faults.append(m.text)
        )
        page = context.new_page()
        page.goto(address)
        try:
            yield page
        finally:  # A fault is likely the cause of whatever else has failed.
            assert not faults, faults
