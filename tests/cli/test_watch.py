import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from rich.console import Console
from support.resources import a_run
from support.waiting import eventually

from phoneyard.api import RLRun
from phoneyard.cli import watch
from phoneyard.cli.progress import display
from phoneyard.errors import PhoneyardError

SFT = {
    "name": "sft",
    "state": "Succeeded",
    "done": 40,
    "total": 40,
    "unit": "updates",
    "metrics": {"loss": 0.25},
    "startTime": "2026-01-01T00:00:00Z",
    "completionTime": "2026-01-01T00:01:05Z",
}
WAITING = {"name": "rl", "state": "Waiting", "reason": "NoPool", "message": "Create [b]world."}


@pytest.fixture
def run(api):
    return api.create(a_run(namespace=api.namespace))


@pytest.fixture
def watching(api, run, phoneyard, capsys, monkeypatch):
    """`phoneyard watch demo` in a thread. `.shown(text)` waits until it has printed that."""
    monkeypatch.setattr(watch, "INTERVAL", 0.05)
    printed = []

    def shown(text):
        def seen():
            printed.append(capsys.readouterr().out)
            assert text in "".join(printed)
            return "".join(printed)

        return eventually(seen)

    with ThreadPoolExecutor(1) as thread:
        watching = thread.submit(phoneyard, "watch", "demo", "--timeout", "60")
        watching.shown = shown
        shown("Waiting for the operator")
        yield watching
        api.delete(run)


def report(api, run, outcome, *stages, reason="Running", message="", generation=1):
    condition = api.condition("Succeeded", outcome, reason, message, generation)
    api.patch(run, status={"conditions": [condition], "stages": stages})


def test_it_follows_a_run_through_a_wait_and_an_outage_to_success(api, run, link, watching):
    report(api, run, "Unknown", SFT, WAITING)
    watching.shown("rl is waiting (NoPool): Create [b]world.")
    with link.outage():
        watching.shown("does not answer")
        report(api, run, "True", SFT, {"name": "rl", "state": "Succeeded"})
    watching.result(30)
    out = watching.shown("Run demo succeeded.")
    assert out.count("sft: Succeeded, 40/40 updates, loss 0.250, 0:01:05\n") == 1
    assert out.count("does not answer") == 1


def test_a_failure_counts_only_if_it_is_of_the_present_spec(api, run, watching):
    api.patch(run, spec={"rollout": {"workers": 2}})
    report(api, run, "False", SFT, reason="Old")
    watching.shown("sft: Succeeded")
    report(api, run, "False", SFT, reason="NoModel", message="No such model.", generation=2)
    with pytest.raises(PhoneyardError, match=r"run demo failed \(NoModel\): No such model"):
        watching.result(30)


def test_a_run_that_is_replaced_was_deleted(api, run, link, watching):
    with link.outage():
        api.delete(run)
        api.create(a_run(namespace=api.namespace))
    with pytest.raises(PhoneyardError, match="deleted"):
        watching.result(30)


def test_it_gives_up_on_an_outage_that_lasts(link, watching, monkeypatch):
    with link.outage():
        monkeypatch.setattr(watch, "LONGEST_OUTAGE", 0)
        with pytest.raises(PhoneyardError, match=r"gave up .* cannot reach"):
            watching.result(30)


def test_a_timeout_and_a_wrong_name_are_errors(api, run, phoneyard):
    with pytest.raises(PhoneyardError, match=r"has not ended after 0\.1 s"):
        phoneyard("watch", "demo", "--timeout", "0.1")
    with pytest.raises(PhoneyardError, match=f"namespace {api.namespace}, which has demo"):
        phoneyard("watch", "dmeo")
    with pytest.raises(PhoneyardError, match="namespace elsewhere, which has none"):
        phoneyard("watch", "demo", "-n", "elsewhere")


def shown(statuses, **options):
    console = Console(file=io.StringIO(), width=80, **options)
    running = {"type": "Succeeded", "status": "Unknown", "reason": "R", "lastTransitionTime": 0}
    with display(console) as show:
        for stages in statuses:
            show(RLRun.read(a_run() | {"status": {"stages": stages, "conditions": [running]}}), "")
    return console.file.getvalue()


def test_a_terminal_gets_a_bar_for_every_stage(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    out = shown([[SFT, WAITING | {"metrics": {"success": 0.5}}]], force_terminal=True)
    for text in ("demos", "compare", "━", "loss 0.250", "success 50%", "0:01:05", "[b]world"):
        assert text in out


def test_a_log_gets_a_line_for_each_tenth():
    stage = {"name": "demos", "state": "Running", "total": 200}
    out = shown([[stage | {"done": done}] for done in range(200)], force_terminal=False)
    assert out.splitlines() == [f"demos: Running, {n}/200 episodes" for n in range(0, 200, 20)]
