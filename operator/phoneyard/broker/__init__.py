"""Queues requests for phones, and matches them with what the hosts report. It stores nothing."""

from phoneyard.broker.services import serve_broker

__all__ = ["serve_broker"]
