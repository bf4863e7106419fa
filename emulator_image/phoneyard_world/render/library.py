"""Imports Skia."""

import skia

__all__ = ["skia"]
