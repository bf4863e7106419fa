"""Choosing devices by their labels."""

import re
from collections.abc import Mapping
from typing import Literal

from pydantic import Field

from phoneyard.api.names import LABEL_KEY, LabelKey, LabelValue
from phoneyard.schema import Rule, Schema


class Requirement(Schema):
    """A condition on one label."""

    rules = (
        Rule(
            "values",
            "In and NotIn need values, and the other operators take none",
            "(self.operator in ['In', 'NotIn']) == (size(self.values) > 0)",
            lambda term: (term.operator in ("In", "NotIn")) == bool(term.values),
        ),
    )

    key: LabelKey
    """The label."""
    operator: Literal["In", "NotIn", "Exists", "DoesNotExist"]
    """How it relates to the values."""
    values: tuple[LabelValue, ...] = Field(default=(), max_length=64)
    """For In and NotIn."""

    def matches(self, labels: Mapping[str, str]) -> bool:
        found = labels.get(self.key) in self.values if self.values else self.key in labels
        return found == (self.operator in ("In", "Exists"))


class LabelSelector(Schema):
    """A Kubernetes label selector. An empty one matches every device."""

    rules = (
        Rule(
            "matchLabels",
            "each key must be the name of a label",
            f"self.matchLabels.all(key, key.matches('{LABEL_KEY}'))",
            lambda selector: all(re.fullmatch(LABEL_KEY, key) for key in selector.match_labels),
        ),
    )

    match_labels: dict[str, LabelValue] = Field(default_factory=dict, max_length=64)
    """Labels that a device must have."""
    match_expressions: tuple[Requirement, ...] = Field(default=(), max_length=64)
    """Conditions that must all hold."""

    def matches(self, labels: Mapping[str, str]) -> bool:
        wanted = self.match_labels.items() <= labels.items()
        return wanted and all(term.matches(labels) for term in self.match_expressions)

    def __str__(self) -> str:
        """In the syntax of `kubectl --selector`."""
        forms = {
            "In": "{} in ({})",
            "NotIn": "{} notin ({})",
            "Exists": "{}",
            "DoesNotExist": "!{}",
        }
        terms = [f"{key}={value}" for key, value in self.match_labels.items()]
        terms += [
            forms[r.operator].format(r.key, ",".join(r.values)) for r in self.match_expressions
        ]
        return ",".join(terms)
