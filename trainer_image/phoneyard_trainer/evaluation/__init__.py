"""Compares policies on the same episodes, for the `eval` stage and for the commands."""
