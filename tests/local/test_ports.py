import socket

import pytest
from support.ports import free_port

from phoneyard.local import ports
from phoneyard.local.errors import ClusterError
from phoneyard.local.ports import is_listening, reserve_ports


def test_a_port_that_no_server_has_bound_yet_is_not_given_out_again(monkeypatch):
    port = free_port()
    monkeypatch.setattr(ports, "_RANGE", range(port, port + 1))
    with pytest.raises(ClusterError, match=f"no port from {port} to {port} is free"):
        reserve_ports(["another cluster's"])


def test_a_server_can_bind_a_reserved_port():
    port = free_port()
    assert not is_listening(port)
    with socket.create_server(("127.0.0.1", port)):
        assert is_listening(port)


def test_an_earlier_port_is_kept_once_its_server_has_gone():
    with socket.create_server(("127.0.0.1", 0)) as server:
        earlier = {"store": server.getsockname()[1]}
        assert reserve_ports(["store"], earlier) != earlier
        with socket.create_connection(server.getsockname()):
            # The side that closes first waits in TIME_WAIT.
            server.accept()[0].close()
    assert reserve_ports(["store"], earlier) == earlier
