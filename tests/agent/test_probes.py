"""What the agent tells the kubelet."""

from support.farm import on_loop
from support.waiting import eventually


def test_an_agent_whose_passes_stop_asks_to_be_restarted(new_node, monkeypatch):
    health = new_node().start(stall=2).host.health
    eventually(lambda: not on_loop(health.why_unready))
    monkeypatch.setattr("phoneyard.agent.agent._GATHER", float("inf"))
    [why] = eventually(lambda: on_loop(health.why_stalled))
    assert why.startswith("no look at the phones")
    assert on_loop(health.why_unready)
