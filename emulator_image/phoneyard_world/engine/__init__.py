"""Runs apps: their databases, their pages, and the phone around them."""
