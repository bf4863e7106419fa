"""The dashboard in Chromium, on the whole local cluster."""

import json

import pytest
from playwright.sync_api import expect
from support.browser import chromium, laptop_page
from support.chart import CHART, helm
from support.farm import python_process
from support.live_phone import solve_by_hand, start_task
from support.ports import free_port
from support.resources import a_pool, resource
from support.waiting import eventually

from phoneyard.local.release import NAMESPACE
from phoneyard.store import Storage, Store
from phoneyard_world import World

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]

TASK = "contacts.add"
SCREEN = {"width": 384, "height": 768}
GLANCE = {"id": "glance", "goal": "Say <b>yes</b>", "maxSteps": 2, "checks": [{"answer": "yes"}]}
RUN = {
    "model": {"name": "builtin:tiny"},
    "environments": [
        {"name": "mock", "pool": {"name": "by-hand", "count": 1}, "tasks": {"configMap": "by-hand"}}
    ],
    "stages": [
        {"name": "sft", "sft": {"data": [{"dataset": "by-hand"}], "epochs": 2, "batchSize": 1}},
        {"name": "play", "eval": {"checkpoints": ["sft"], "environments": ["mock"], "repeats": 1}},
    ],
    "trainer": {"threads": 1},
}


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def apply(cluster):
    applied = []

    def apply(text):
        applied.append(text)
        cluster.kubectl("apply", "-f", "-", input=text)

    yield apply
    for text in applied:
        cluster.kubectl("delete", "--wait=false", "-f", "-", input=text)


def test_a_recording_is_trained_on_and_an_episode_is_labelled(cluster, browser, apply, monkeypatch):
    apply(json.dumps(a_pool("by-hand", world={"phonesPerReplica": 1, "screen": SCREEN})))
    tasks = {"metadata": {"name": "by-hand"}, "data": {"a.json": json.dumps([GLANCE])}}
    apply(json.dumps({"apiVersion": "v1", "kind": "ConfigMap", **tasks}))
    with (
        python_process("-m", "phoneyard", "dashboard", env=cluster.env) as server,
        laptop_page(browser, server.stdout.readline().split()[-1]) as page,
    ):
        expect(page.locator("#pools tr", has_text="by-hand")).to_contain_text("1 of 1", timeout=3e5)
        page.get_by_role("link", name="Live phone").click()
        start_task(page, "by-hand", TASK)
        steps = solve_by_hand(page, World().phone(**SCREEN), TASK)
        expect(page.locator("#phase")).to_have_text("Success")
        page.get_by_label("Data set").fill("by-hand")
        page.get_by_role("button", name="Save and publish").click()
        expect(page.locator("#saved")).to_contain_text("Published by-hand@1")

        # The pool has one phone, so the run can end only if leaving the page gave it back.
        page.get_by_role("link", name="Runs").click()
        apply(json.dumps(resource("RLRun", "by-hand", RUN, "default")))
        page.get_by_role("link", name="by-hand").click()
        cluster.phoneyard("watch", "by-hand", "--timeout", "600", timeout=650)
        expect(page.get_by_role("heading", level=1)).to_contain_text("Succeeded")
        expect(page.locator("#overview")).to_contain_text(f"{2 * steps} updates")
        expect(page.get_by_role("figure", name="SFT loss")).to_be_visible()

        page.get_by_role("link", name="play", exact=True).click()
        page.locator("a.row").click()
        expect(page.get_by_text(GLANCE["goal"]).first).to_be_visible()
        page.wait_for_function("() => document.querySelector('main img').naturalWidth > 0")
        page.get_by_role("button", name="Failure").click()
        expect(page.locator("#labels")).to_contain_text("admin")

    for name, value in cluster.env.items():
        monkeypatch.setenv(name, value)
    uid = cluster.get("rlrun", "by-hand")["metadata"]["uid"]
    played = Store(Storage.from_env()).run("default", "by-hand", uid).stage("play")
    assert len(played.labels()) == 1


def test_the_charts_pod_serves_each_viewer_their_own_namespaces(cluster, browser, apply):
    port = free_port()
    values = f"dashboard.enabled=true,dashboard.port={port},listenHost=127.0.0.1"
    only = "--show-only=templates/dashboard.yaml", "--set=crds.install=false"
    apply(helm("template", "phoneyard", CHART, "-n", NAMESPACE, f"--set={values}", *only))
    create = "create", "--dry-run=client", "-ojson"
    apply(cluster.kubectl(*create, "serviceaccount", "reader"))
    binding = "--clusterrole=phoneyard-viewer", "--serviceaccount=default:reader"
    apply(cluster.kubectl(*create, "rolebinding", "reader", *binding))
    pod = "deployment", "phoneyard-dashboard", "-n", NAMESPACE
    eventually(lambda: cluster.get(*pod)["status"].get("readyReplicas"), 300, 1)

    with laptop_page(browser, f"http://127.0.0.1:{port}/ns/default/datasets") as page:
        page.get_by_label("Token").fill(cluster.kubectl("create", "token", "reader").strip())
        page.get_by_role("button", name="Sign in").click()
        expect(page.get_by_role("heading", level=1)).to_have_text("Data sets")
        assert page.goto(f"http://127.0.0.1:{port}/ns/{NAMESPACE}/datasets").status == 403
        page.get_by_role("button", name="Sign out").click()
        assert page.goto(f"http://127.0.0.1:{port}/ns/default/datasets").status == 401
