"""Plays episodes on leased phones."""
