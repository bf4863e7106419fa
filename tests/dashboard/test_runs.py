"""A run's stages, curves and evaluation."""

from support.branched import branched_run
from support.resources import a_run

from phoneyard.dashboard.curves import MAX_POINTS


def test_pages_with_nothing_to_show_say_what_to_do(lab, dashboard):
    assert "kubectl apply" in dashboard.text("runs")
    assert "phoneyard import" in dashboard.text("datasets")
    missing = dashboard.get("runs/demo", Accept="text/html")
    assert (missing.status, b"there is no run" in missing.data) == (404, True)
    lab.run("demo", a_run()["spec"])
    assert "Pending" in dashboard.text("runs/demo")
    assert dashboard.get("runs/demo/curves").json() == []
    assert "No episode yet" in dashboard.text("runs/demo/evaluation")


def test_branches_share_their_charts_and_stand_ins_are_named(lab, dashboard):
    branched_run(lab)
    charts = {
        chart["title"]: {line["name"]: line for line in chart["lines"]}
        for chart in dashboard.get("runs/demo/curves").json()
    }
    success = {name: line["y"] for name, line in charts["Success"].items()}
    assert success == {"mock-rl": [0.125, 0.25], "mixed-rl (with stand-ins)": [0.25, 0.5]}
    assert charts["Mix of the trained groups"]["mixed-rl: real (stand-in)"]["y"] == [0.25, 0.25]
    assert {"RL loss", "Staleness, in updates", "Episodes an hour"} < charts.keys()
    loss = charts["SFT loss"]["sft"]
    assert len(loss["x"]) <= MAX_POINTS
    assert (loss["x"][0], loss["x"][-1]) == (5, 1001)
    assert round(loss["y"][0] * 4, 6) == round(1 / 2 + 1 / 3 + 1 / 4 + 1 / 5, 6)


def test_the_figures_are_the_reports_and_text_stays_text(lab, dashboard):
    branched_run(lab)
    overview = dashboard.text("runs/demo")
    for part in ("Branches from sft", "real 25%", "real (stand-in)", "75.0%", "&lt;i&gt;why"):
        assert part in overview
    evaluation = dashboard.text("runs/demo/evaluation?by=task")
    for part in ("30.1%-95.4%", "partial", "not real-phone results", "&lt;b&gt;task"):
        assert part in evaluation
    assert "demo" not in dashboard.text("runs?q=other")
