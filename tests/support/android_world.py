"""A stand-in for AndroidWorld's server and its emulator.

It takes the routes, fields and order of calls that google-research/android_world does at d9c569f,
and refuses the rest with the same status. `patched` adds the fields of PhoneBuddyAI/phonebuddy.
"""

import json
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

WIDTH, HEIGHT = 20, 40
WIFI, COUNT, BOTH = "SystemWifiTurnOn", "NotesTodoItemCount", "TurnOnWifiAndOpenApp"

_FIELDS = {
    *("action_type", "index", "x", "y", "text", "direction"),
    *("goal_status", "app_name", "keycode", "clear_text"),
}
_TOUCHES = ("click", "double_tap", "long_press")
_TYPES = (
    *_TOUCHES,
    *("scroll", "swipe", "input_text", "keyboard_enter", "navigate_home", "navigate_back"),
    *("open_app", "status", "wait", "answer", "unknown"),
)
_FLAG = {"true": True, "false": False}.__getitem__
_INSTANCE = {"task_type": str, "task_idx": int}
_ROUTES = {
    "/health": ("GET", {}),
    "/reset": ("POST", {"go_home": _FLAG}),
    "/screenshot": ("GET", {"wait_to_stabilize": _FLAG}),
    "/execute_action": ("POST", {}),
    "/suite/task_list": ("GET", {"max_index": int}),
    "/suite/reinitialize": ("GET", {"n_task_combinations": int, "seed": int}),
    "/task/initialize": ("POST", _INSTANCE),
    "/task/tear_down": ("POST", _INSTANCE),
    "/task/goal": ("GET", _INSTANCE),
    "/task/score": ("GET", _INSTANCE),
}
_DEFAULTS = {"n_task_combinations": 2, "seed": 42}


@dataclass
class _Instance:
    seed: int
    initialized: bool = False


class StandInAndroidWorld:
    """A tap on the top half of its screen turns Wi-Fi on, and the screen from black to white."""

    def __init__(self, patched=False, names=(COUNT, WIFI, BOTH)):
        self.calls, self.actions = [], []
        self.faults = {}
        """By route: a status to fail with, the bytes of a reply, or a function that gives None."""
        self.wifi, self.app, self.answer = False, None, ""
        self._fields = _FIELDS | ({"x2", "y2", "duration"} if patched else set())
        self._names = names
        self.reinitialize(**_DEFAULTS)
        # Like the real one, it serves one call at a time.
        self._http = HTTPServer(("127.0.0.1", 0), _Handler)
        self._http.stand_in = self
        self.url = f"http://127.0.0.1:{self._http.server_port}"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._http.shutdown()
        self._http.server_close()

    def serve(self, method, target, body):
        """The status and the reply. FastAPI answers any exception with a bare 500."""
        route, query = urlsplit(target).path, _DEFAULTS | dict(parse_qsl(urlsplit(target).query))
        if route not in _ROUTES or _ROUTES[route][0] != method:
            return 405 if route in _ROUTES else 404, b'{"detail":"no such route"}'
        try:
            arguments = {name: kind(query[name]) for name, kind in _ROUTES[route][1].items()}
            arguments |= {"action": dict(json.loads(body))} if route == "/execute_action" else {}
        except (KeyError, TypeError, ValueError):
            return 422, b'{"detail":"a field is missing or malformed"}'
        name = route.rpartition("/")[2]
        self.calls.append((name, *arguments.values()))
        fault = self.faults.get(route)
        if fault := fault() if callable(fault) else fault:
            return (200, fault) if isinstance(fault, bytes) else (fault, b"Internal Server Error")
        try:
            reply = getattr(self, name)(**arguments) or {"status": "success"}
        except (AssertionError, LookupError):
            return 500, b"Internal Server Error"
        return 200, json.dumps(reply, separators=(",", ":")).encode()

    def health(self):
        return {"status": "success", "stand_in": True}

    def reset(self, go_home):
        self.answer, self.app = "", None if go_home else self.app

    def screenshot(self, wait_to_stabilize):
        return {"pixels": [[[255 * self.wifi] * 3] * WIDTH] * HEIGHT}

    def execute_action(self, action):
        kind = action["action_type"]
        assert action.keys() <= self._fields and kind in _TYPES
        assert action.get("direction", "up") in ("up", "down", "left", "right")
        assert "index" not in action or not action.keys() & {"x", "y"}
        if kind in _TOUCHES:
            self.wifi |= action["x"] < WIDTH and action["y"] < HEIGHT / 2
        elif kind == "open_app":
            self.app = action["app_name"]
        elif kind == "answer":
            self.answer = action.get("text")
        self.actions.append(action)

    def task_list(self, max_index):
        return {"task_list": sorted(self.suite)[: max_index if max_index >= 0 else None]}

    def reinitialize(self, n_task_combinations, seed):
        count = range(n_task_combinations)
        self.suite = {name: [_Instance(seed + n) for n in count] for name in self._names}

    def initialize(self, task_type, task_idx):
        task = self.suite[task_type][task_idx]
        self.wifi, self.answer = False, ""
        assert not task.initialized
        task.initialized = True

    def tear_down(self, task_type, task_idx):
        self.suite[task_type][task_idx].initialized = False

    def goal(self, task_type, task_idx):
        seed = self.suite[task_type][task_idx].seed
        return {"goal": f"Say {seed}, as in {{count}}." if task_type == COUNT else "Turn wifi on."}

    def score(self, task_type, task_idx):
        task = self.suite[task_type][task_idx]
        assert task.initialized
        if task_type == COUNT:
            return {"score": float(self.answer == str(task.seed))}
        return {
            "score": (self.wifi + bool(self.app)) / 2 if task_type == BOTH else float(self.wifi)
        }


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, reply = self.server.stand_in.serve(self.command, self.path, body)
        self.send_response(status)
        self.send_header("Content-Length", len(reply))
        self.end_headers()
        self.wfile.write(reply)

    do_POST = do_GET

    def log_message(self, *_):
        pass
