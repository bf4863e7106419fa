import json
from contextlib import AsyncExitStack

import pytest
from support.chat import stand_in_model
from support.farm import on_loop

from phoneyard.endpoint import chat
from phoneyard.store import stage_in
from phoneyard_trainer.evaluation.cli import agent_app, eval_app
from phoneyard_world import World


@pytest.fixture
def serve(monkeypatch):
    """Starts a stand-in for a hosted model. Its greeting is answered for it."""
    monkeypatch.setattr(chat, "FIRST_PAUSE_SECONDS", 0)
    servers = AsyncExitStack()

    def start(answer, **options):
        model = stand_in_model(lambda a: "OK" if a.text == "Say OK." else answer(a), **options)
        return on_loop(servers.enter_async_context(model))

    yield start
    on_loop(servers.aclose())


class Commands:
    """They run in this process, on a pool of two mock phones."""

    def __init__(self, folder, capsys):
        self.out = folder / "out"
        self.tasks = folder / "tasks.yaml"
        self.tasks.write_text("{id: t, goal: Say yes, maxSteps: 2, checks: [{answer: 'yes'}]}")
        self._capsys = capsys

    def eval(self, *options, place=None):
        """The exit status and the report."""
        place = place or ["--pool=mock", f"--tasks={self.tasks}"]
        return self._run(eval_app, *place, f"--output={self.out}", *options)

    def agent(self, *options):
        return self._run(agent_app, "--pool=mock", *options)

    def outcomes(self):
        return stage_in(self.out).outcomes()

    def _run(self, app, *options):
        self._capsys.readouterr()
        status = app(["--json", "--image-size=64x128", *options], standalone_mode=False)
        return status or 0, json.loads(self._capsys.readouterr().out)


@pytest.fixture
def commands(tmp_path, capsys):
    return Commands(tmp_path, capsys)


@pytest.fixture
def phones(farm, monkeypatch):
    for name, value in farm.env.items():
        monkeypatch.setenv(name, value)
    farm.host([World().phone(192, 384, id=f"mock-{n}") for n in range(2)], pool="mock")
