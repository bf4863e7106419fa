"""Ways to drive a mock phone, and to write an app for it."""

import yaml

from phoneyard.phone import ButtonPress, Click


def labels(phone):
    return [node.label for node in phone.state.nodes() if node.label]


def find(phone, label):
    return next(node for node in reversed(phone.state.nodes()) if node.label == label)


def tap(phone, *wanted):
    for label in wanted:
        assert not phone.act(Click(points=(find(phone, label).bounds.center,)))


def press(phone, button):
    phone.act(ButtonPress(type=button))


def write_app(folder, tasks=None, **changes):
    """A small valid app, with these top-level fields changed."""
    app = {
        "format": 1,
        "id": "notes",
        "name": "Notes",
        "package": "org.example.notes",
        "icon": "note",
        "color": "#B06000",
        "state": ["create table notes (body text)"],
        "home": "home",
        "pages": {"home": {"title": "Notes"}},
    }
    (folder / "app.yaml").write_text(yaml.safe_dump(app | changes, sort_keys=False))
    if tasks:
        (folder / "tasks.yaml").write_text(yaml.safe_dump(tasks, sort_keys=False))
    return folder


def home(*body, **page):
    """The `pages` of an app that has one."""
    return {"home": {"body": list(body), **page}}
