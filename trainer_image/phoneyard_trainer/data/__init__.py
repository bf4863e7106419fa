"""Turns stored episodes into rows to train on."""
