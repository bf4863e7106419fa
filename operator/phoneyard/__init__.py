"""Lease phones, and train agents to use them."""
