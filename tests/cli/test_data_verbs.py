import json

import pytest
import torch
from support.resources import a_run
from support.trainer import tiny
from transformers import AutoModelForImageTextToText

from phoneyard.errors import PhoneyardError
from phoneyard.store import Manifest


@pytest.fixture
def run(api):
    return api.create(a_run(namespace=api.namespace))


def test_a_data_set_is_imported_listed_and_exported(folder, phoneyard, tmp_path, capsys):
    file, out = tmp_path / "a.jsonl", tmp_path / "out"
    file.write_text('{"instruction": "Hi", "output": "Hello"}\n[bold]\n')
    phoneyard("import", "greetings", str(file), "--format", "alpaca", "--skip-bad", "1")
    said = capsys.readouterr()
    assert "Imported greetings@1" in said.out
    assert "a.jsonl: line 2: not JSON" in said.err

    phoneyard("datasets", "--json")
    (listed,) = json.loads(capsys.readouterr().out)
    assert (listed["name"], listed["steps"], listed["skipped"]) == ("greetings", 1, 1)
    phoneyard("datasets")
    assert "greetings@1" in capsys.readouterr().out

    phoneyard("export", "dataset:greetings", "--format", "sharegpt", "-o", str(out))
    turns = json.loads((out / "data.jsonl").read_text())["conversations"]
    assert turns == [{"from": "human", "value": "Hi"}, {"from": "gpt", "value": "Hello"}]
    with pytest.raises(PhoneyardError, match="stored no stage 'demos'"):
        phoneyard("export", "demo", "--stage", "demos", "-o", str(out))


def test_kept_checkpoints_are_listed_and_transformers_loads_one(
    folder, phoneyard, tmp_path, capsys
):
    saved, out = tmp_path / "model", tmp_path / "out"
    trained = tiny(saved).network.state_dict()
    (saved / "learner").mkdir()
    (saved / "learner" / "state").write_text("optimizer")
    stage = folder.stage("sft")
    for update in (1, 2, 3):
        fields = {"model": "builtin:tiny", "dialect": "compact", "final": update == 3}
        stage.commit(Manifest(epoch=1, update=update, **fields), saved)
    stage.prune(2)

    phoneyard("checkpoints", "demo", "--json")
    assert [row["name"] for row in json.loads(capsys.readouterr().out)] == ["sft@2", "sft"]
    phoneyard("checkpoints", "demo")
    assert "sft@2" in capsys.readouterr().out
    with pytest.raises(PhoneyardError, match=r"no sft@1 checkpoint; it has sft@2, sft$"):
        phoneyard("export", "demo", "--checkpoint", "sft@1", "-o", str(out))

    phoneyard("export", "demo", "-o", str(out))
    assert not (out / "learner").exists()
    loaded = AutoModelForImageTextToText.from_pretrained(out).state_dict()
    torch.testing.assert_close(loaded, trained, rtol=0, atol=0)
