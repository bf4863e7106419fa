"""Collects episodes, and trains and evaluates phone-use agents."""
