"""Loads the files of benchmarks/, which are scripts and in no package."""

import runpy
import sys
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

ROOT = Path(__file__).parents[2]
BENCHMARKS = ROOT / "benchmarks"


@cache
def load(name):
    # Only for a moment, since some are named as folders of tests are.
    with patch.object(sys, "path", [*sys.path, str(BENCHMARKS)]):
        return SimpleNamespace(**runpy.run_path(str(BENCHMARKS / f"{name}.py")))
