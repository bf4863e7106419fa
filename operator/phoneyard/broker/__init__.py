"""Queues requests for phones, and matches them with what the hosts report. It stores nothing."""

from phoneyard.broker.server import Broker, serve_broker

__all__ = ["Broker", "serve_broker"]
