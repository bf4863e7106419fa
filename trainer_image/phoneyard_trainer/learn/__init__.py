"""Losses, updates, and the choice of groups to train on."""
