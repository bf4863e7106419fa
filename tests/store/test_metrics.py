import pytest

from phoneyard.store import StoreError


def test_rows_are_merged_by_update_and_the_later_epoch_wins(stage, objects):
    assert stage.metrics() == []
    stage.write_metrics(10, [{"update": 2, "loss": 0.25}])
    stage.write_metrics(9, [{"update": 2, "loss": 0.5}, {"update": 1, "loss": 0.1}])
    stage.write_metrics(9, [{"update": 1, "groups/real": 4}])
    stage.write_metrics(9, [])
    assert stage.metrics() == [
        {"update": 1, "loss": 0.1, "groups/real": 4.0},
        {"update": 2, "loss": 0.25},
    ]
    assert len(objects.under("metrics")) == 3


@pytest.mark.parametrize(
    "row", [{"loss": 1.0}, {"update": 1, "loss": "low"}, {"update": None, "loss": 1.0}]
)
def test_a_malformed_row_is_refused(stage, row):
    with pytest.raises(StoreError, match="holds `update` and numbers"):
        stage.write_metrics(1, [row])
