"""Turns recordings of a real app into a mock app."""
