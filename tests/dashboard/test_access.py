"""Who gets an answer, and with whose rights."""

from support.chart import render
from support.dashboard import Caller
from support.farm import on_loop
from support.outcomes import outcome
from support.resources import a_run
from support.waiting import eventually

from phoneyard.broker.access import reviews
from phoneyard.dashboard import sessions, viewer
from phoneyard.store.demonstrations import Demonstrations

HTML = {"Accept": "text/html"}
PAGES = "farm", "phone", "runs", "runs/demo", "runs/demo/curves", "runs/demo/evaluation", "datasets"


def test_nothing_is_served_without_the_token(lab, dashboard):
    stranger = Caller(dashboard.origin, lab.namespace, {})
    for path in (*PAGES, "phone/socket", "outages", "namespaces", "/", "/nowhere"):
        assert stranger.get(path).status == 401, path
    assert b'name="token"' in stranger.get("runs", **HTML).data
    for wrong in ("", "guess", "%C3%A9"):
        refused = stranger.get(f"/?token={wrong}")
        assert (refused.status, refused.headers.get("Set-Cookie")) == (401, None)
        assert stranger.get("runs", Authorization=f"Bearer {wrong}").status == 401
    for kind in ("multipart/form-data", "application/x-www-form-urlencoded; charset=none"):
        assert dashboard.offer("guess", {"Content-Type": kind}).status == 401, kind
    assert b'name="next" type="hidden" value="/"' in stranger.post("datasets/a", {}, **HTML).data
    assert stranger.get("/static/style.css").status == 200
    assert stranger.get("/static/..%2Fserver.py").status == 404


def test_the_printed_token_becomes_a_cookie_and_leaves_the_address(lab, dashboard):
    stranger = Caller(dashboard.origin, lab.namespace, {})
    token = dashboard.address.partition("token=")[2]
    entered = stranger.get(f"runs?q=a&token={token}")
    assert entered.headers["Location"] == f"{dashboard.base}/runs?q=a"
    cookie, *flags = entered.headers["Set-Cookie"].split("; ")
    assert {"HttpOnly", "SameSite=Lax"} <= set(flags)
    page = stranger.get("runs", Cookie=cookie)
    assert (page.status, page.headers["Cache-Control"]) == (200, "no-store")
    assert "script-src 'self';" in page.headers["Content-Security-Policy"]
    for elsewhere in ("//example.org", "https://example.org", "/\\example.org", "/ns/a\r\nX: y"):
        assert dashboard.offer(token, next=elsewhere).headers["Location"] == "/"


def test_other_sites_are_refused_even_with_the_token(lab):
    with lab.dashboard(hosts=["Yard.example"]) as dashboard:
        for headers in (
            {"Host": "rebound.example"},
            {"Host": "localhost:port"},
            {"Origin": "https://other.example"},
            {"Origin": "http://127.0.0.1:1"},
            {"Origin": "null"},
            {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "image"},
            {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "iframe"},
        ):
            for path in ("runs", "phone/socket"):
                assert dashboard.get(path, **headers).status == 403, headers
        link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
        assert dashboard.post("datasets/a/publish", {}, **link).status == 403
        behind_tls = {"Host": "yard.example", "Origin": "https://yard.example"}
        for headers in (link, behind_tls, {"Host": "localhost:8000"}):
            assert dashboard.get("runs", **headers).status == 200, headers
        assert dashboard.offer("x" * 70_000).status == 413


def test_a_viewer_has_their_own_rights_and_never_the_dashboards(lab, shared):
    """This dashboard's own account is the cluster's admin."""
    lab.run("demo", a_run()["spec"])
    assert shared.offer("junk").status == shared.offer("two words").status == 401
    nobody = shared.sign_in(lab.token("nobody"))
    for path in PAGES:
        refused = nobody.get(path)
        assert (refused.status, "nobody may not" in refused.json()["error"]) == (403, True), path

    token = lab.token("reader", "phoneyard-viewer")
    assert shared.get(f"runs?token={token}").status == 401
    reader = shared.sign_in(token)
    assert token not in reader.headers["Cookie"]
    assert "demo" in reader.text("runs")
    assert "You may not see the cluster's devices" in reader.text("farm")
    assert reader.get("phone").status == reader.post("datasets/a/publish", {}).status == 403
    for path in PAGES:
        assert reader.get(f"/ns/default/{path}").status == 403, path
    assert reader.get("runs/..%2F..%2Fdefault%2Frlruns%2Fdemo").status == 400


def test_the_charts_rights_show_stored_data_to_someone_who_may_not_read_the_keys(lab):
    Demonstrations(lab.store.datasets(lab.namespace), "by-hand").add(outcome(True))
    rules = render("--set=dashboard.enabled=true")["ClusterRole", "lab-dashboard", None]["rules"]
    account = lab.farm.installation.account
    token = lab.token("reader", "phoneyard-viewer")
    with lab.dashboard(shared=True, kubeconfig=account(lab.namespace, "pod", rules=rules)) as pod:
        assert "by-hand" in pod.sign_in(token).text("datasets")
    with lab.dashboard(shared=True, kubeconfig=account(lab.namespace, "bare")) as bare:
        assert "neither you nor" in bare.sign_in(token).get("datasets").json()["error"]


def test_a_broker_that_does_not_know_the_viewer_ends_no_session(lab, shared, monkeypatch):
    monkeypatch.setattr(reviews, "LONGEST_TOKEN", 1)
    reader = shared.sign_in(lab.token("reader", "phoneyard-viewer"))
    assert reader.get("outages").json() == []
    assert "the broker does not know who you are" in reader.text("farm")


def test_sessions_are_limited_and_end_and_a_right_can_be_taken_away(lab, shared, monkeypatch):
    monkeypatch.setattr(sessions, "MAX_SESSIONS_EACH", 2)
    monkeypatch.setattr(sessions, "MAX_SESSIONS", 3)
    monkeypatch.setattr(viewer, "RIGHTS_SECONDS", 0)
    token, other = lab.token("reader", "phoneyard-viewer"), lab.token("other")
    oldest, leaving, staying = (shared.sign_in(token) for _ in range(3))
    shared.sign_in(other)
    assert shared.offer(other).status == 429
    leaving.post("/sign-out", {})
    assert [each.get("runs").status for each in (oldest, leaving, staying)] == [401, 401, 200]

    where = "RoleBinding", "reader", lab.namespace
    on_loop(lab.kube.delete("rbac.authorization.k8s.io/v1", *where))
    eventually(lambda: staying.get("runs").status == 403)
