"""What the frame's, the live phone's and the runs' scripts do, in Chromium."""

import json

import pytest
from playwright.sync_api import expect
from support.branched import branched_run
from support.browser import laptop_page
from support.farm import Cable, on_loop, states
from support.live_phone import start_task, touch
from support.waiting import eventually

from phoneyard.api import API_VERSION
from phoneyard_world import World

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]


def test_the_pointer_becomes_actions_and_closing_the_tab_ends_the_lease(lab, farm, dashboard, page):
    lab.create("MockAppPool", "world", {"world": {}})
    host = farm.host([World().phone(128, 256, id="one")], pool="world", namespaces=[lab.namespace])
    page.goto(dashboard.url("phone"))
    sent = []
    page.on("websocket", lambda link: link.on("framesent", lambda t: sent.append(json.loads(t))))
    start_task(page, "world", "settings.join_network")

    touch(page, (500, 250))
    page.keyboard.type("<b>字</b>\n")
    touch(page, (500, 250), hold_ms=800)
    touch(page, (500, 750), (500, 250))
    touch(page, (250, 500), (750, 500), hold_ms=800)
    page.get_by_role("button", name="Home").click()
    page.locator("#screen").hover()
    page.mouse.wheel(0, 200)
    expect(page.locator("#steps li")).to_have_count(7)
    expect(page.locator("#steps li").nth(1)).to_contain_text("<b>字</b>")
    actions = [each["action"] for each in sent if each["do"] == "act"]
    assert [
        (a["name"], *(round(n, -1) for point in a["arguments"].get("points", ()) for n in point))
        for a in actions
    ] == [
        ("click", 500, 250),
        ("type",),
        ("long_press", 500, 250),
        ("scroll", 500, 750, 500, 250),
        ("drag", 250, 500, 750, 500),
        ("button_press",),
        ("scroll", 500, 700, 500, 300),
    ]

    page.get_by_role("button", name="Finish").click()
    expect(page.locator("#checks")).to_contain_text("Only a success can be saved")
    page.get_by_role("button", name="Choose a task").click()
    page.get_by_label("Or a goal of your own").fill("Look <i>around</i>")
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator("#goal")).to_have_text("Look <i>around</i>")
    page.get_by_role("button", name="Finish").click()
    expect(page.locator("#phase")).to_have_text("Yours to judge")
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    asked.value.dismiss()
    page.get_by_role("button", name="Save only").click()
    expect(page.locator("#saved")).to_contain_text("Saved to demonstrations")

    assert states(host) == {"one": "leased"}
    page.close()
    eventually(lambda: states(host) == {"one": "free"}, timeout=20)  # Sooner than it would expire.


def test_outages_are_announced_and_the_page_recovers_by_itself(lab, farm, browser):
    with Cable(lab.store.storage.endpoint) as store, Cable(farm.address) as broker:
        lab.point_storage_at(f"http://{store.address}")
        branched_run(lab)
        store.unplugged = broker.unplugged = True
        with lab.dashboard(broker=broker.address) as dashboard:
            assert "Branches from sft" in dashboard.text("runs/demo")
            assert "Not known, since" in dashboard.text("farm")
            with laptop_page(browser, dashboard.address) as page:
                assert page.goto(dashboard.url("datasets")).status == 503
                banners = page.locator("#outages b")
                expect(banners).to_have_text(
                    [f"The {p} does not answer" for p in ("broker", "store")]
                )
                store.unplugged = False
                expect(page.get_by_text("No data sets yet")).to_be_visible()
                expect(banners).to_have_text(["The broker does not answer"])
                broker.unplugged = False
                expect(banners).to_have_count(0)


def test_a_run_comes_and_goes_and_its_curves_follow_the_theme(lab, dashboard, page):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(dashboard.url("runs"))
    branched_run(lab)
    page.get_by_role("link", name="demo").click()
    lines = page.get_by_role("figure", name="Success", exact=True).locator("path.js-line")
    expect(lines).to_have_count(2)
    expect(lines.first).to_have_css("stroke", "rgb(63, 91, 217)")
    page.get_by_role("button", name="Light or dark").click()
    expect(lines.first).to_have_css("stroke", "rgb(139, 160, 255)")
    page.get_by_role("link", name="Evaluation").click()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    on_loop(lab.kube.delete(API_VERSION, "RLRun", "demo", lab.namespace))
    expect(page.locator("#failure")).to_contain_text("there is no run")
    assert all(url.startswith(dashboard.origin) for url in fetched)
