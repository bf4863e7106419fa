"""Explains why a phone, a pool or a run is not ready, by following each to what it depends on."""

from phoneyard.doctor.findings import Finding, diagnose
from phoneyard.doctor.survey import Survey, Target, survey

__all__ = ["Finding", "Survey", "Target", "diagnose", "survey"]
