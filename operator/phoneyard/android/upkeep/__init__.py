"""Keeping a phone as its owner declared it: installing apps, and scrubbing between holders."""

from phoneyard.android.upkeep.apks import ApkCache
from phoneyard.android.upkeep.upkeep import Upkeep

__all__ = ["ApkCache", "Upkeep"]
