"""Selectors, and the names of checkpoints."""

from pydantic import TypeAdapter, ValidationError
from support.fuzzing import fuzz
from support.mutations import mutated, reshaped

from phoneyard.api.checkpoints import Checkpoint, CheckpointName
from phoneyard.api.selector import LabelSelector
from phoneyard.broker.selector import Selector
from phoneyard.errors import InvalidRequest

LABELS = [{}, {"rack": "a"}, {"rack": ""}, {"rack": "b", "x.io/os": "14"}, {"rack": "a", "x": "1"}]


def test_a_selector():
    samples = "rack=a, x.io/os != 14", "rack in (a, b),!old,os notin (9),new,a=="
    # The broker refuses a longer one unread.
    texts = mutated(*samples).map(lambda text: text[:4096])
    fuzz(Selector.parse, texts, InvalidRequest, examples=100)


def test_the_broker_reads_a_runs_selector_as_the_run_means_it():
    def read(fields):
        selector = LabelSelector.model_validate(fields)
        terms = Selector.parse(str(selector)).requirements
        for labels in LABELS:
            found = (
                (t.key in labels if t.values is None else labels.get(t.key) in t.values)
                != t.negated
                for t in terms
            )
            assert all(found) == selector.matches(labels)

    among = {"key": "rack", "operator": "In", "values": ["a", "b"]}
    absent = {"key": "x.io/os", "operator": "DoesNotExist"}
    samples = {"matchLabels": {"rack": "a"}}, {"matchExpressions": [among, absent]}
    found = [{"matchExpressions": [among | {"values": values}]} for values in ([""], ["", "b"])]
    inputs = reshaped(*samples, values=("NotIn", "Exists"))
    fuzz(read, inputs, ValidationError, examples=100, causes=3, found=found)


def test_a_checkpoints_name_is_the_sum_of_its_parts():
    def read(name):
        parts = Checkpoint.parse(names.validate_python(name))
        assert name.partition("@")[0] == (f"run:{parts.run}/" if parts.run else "") + parts.place
        assert parts.update == (int(name.rpartition("@")[2]) if "@" in name else None)

    names = TypeAdapter(CheckpointName)
    samples = "sft@120", "run:other-run/sft@3", "s3://bucket/runs/a b/sft@7"
    fuzz(read, mutated(*samples), ValidationError, examples=100)
