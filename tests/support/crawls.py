"""Writes a small crawl of a made-up app, with the files and keys that DroidBot writes."""

import hashlib
import json

from PIL import Image, ImageDraw

PACKAGE = "org.example.pantry"
LAUNCHER = "com.android.launcher3"
SIZE = 360, 720


def view(text, top, left=0, right=360, height=60, **more):
    return {
        "class": "android.widget.TextView",
        "text": text,
        "content_description": None,
        "resource_id": None,
        "bounds": [[left, top], [right, top + height]],
        "visible": True,
        "parent": 0,
        "view_str": hashlib.md5(ascii((text, more)).encode()).hexdigest(),
    } | more


def button(text, top, **more):
    return view(text, top, clickable=True, **{"class": "android.widget.Button"}, **more)


class Crawl:
    """A state is saved when it is first acted on, so it has the tag of that event."""

    def __init__(self, folder):
        self.folder = folder
        self.states, self.events = {}, []
        self._views = {}
        for part in ("states", "events"):
            (folder / part).mkdir(parents=True)

    def state(self, name, *views, package=PACKAGE, size=SIZE):
        root = view(None, 0, height=SIZE[1], parent=-1) | {"class": "android.widget.FrameLayout"}
        self._views[name] = [each | {"package": package} for each in (root, *views)]
        self.states[name] = file = self.folder / f"states/state_{self._tag()}.json"
        activity = f"{package}/.{name.split()[0].title()}Activity"
        state = {"state_str": name, "foreground_activity": activity, "views": self._views[name]}
        file.write_text(json.dumps(state))
        image = Image.new("RGB", SIZE, "white")
        for each in views:
            (left, top), _ = each["bounds"]
            words = (each["text"] or "").encode("ascii", "ignore").decode()
            ImageDraw.Draw(image).text((left + 16, top + 18), words, "black", font_size=18)
        image.resize(size).save(self.picture(name))

    def picture(self, name):
        file = self.states[name]
        return file.with_name(file.stem.replace("state", "screen") + ".png")

    def event(self, start, stop, event_type, on=None, **fields):
        if on:
            fields["view"] = next(each for each in self._views[start] if each["text"] == on)
        log = {"event": {"event_type": event_type, **fields}}
        self.events.append(self.folder / f"events/event_{self._tag()}.json")
        self.events[-1].write_text(json.dumps(log | {"start_state": start, "stop_state": stop}))

    def launch(self, stop):
        self.event("", stop, "intent", intent=f"am start {PACKAGE}/{PACKAGE}.Main")

    def _tag(self):
        return f"2026-03-09_{len(self.events):06}"


def pantry(folder, title="Pantry"):
    """From the home page to two others, and back from each."""
    crawl = Crawl(folder)
    crawl.launch("home")
    links = button("Shelves", 200), button("About", 300, height=80), button("Help", 420, right=200)
    crawl.state("home", view(title, 60), *links)
    crawl.event("home", "shelves", "touch", on="Shelves")
    crawl.state("shelves", view("All shelves", 60), view("Nothing here yet", 330, left=90))
    crawl.event("shelves", "home", "key", name="BACK")
    crawl.event("home", "about", "touch", on="About")
    crawl.state("about", view("About us", 60), view("Write to ana@pantry.test", 140))
    crawl.event("about", "home", "key", name="BACK")
    return crawl


def moves(recording):
    """Each step as its kind and its screens' activities, without the suffix."""

    def name(screen):
        return screen and screen.activity.removesuffix("Activity").strip(".").lower()

    return [(name(step.before), step.kind, name(step.after)) for step in recording.steps]
