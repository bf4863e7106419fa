"""The web page: the farm, a live phone, runs, episodes and review."""

from phoneyard.dashboard.server import Served, serve_dashboard

__all__ = ["Served", "serve_dashboard"]
