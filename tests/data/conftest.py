import json

import pytest
from PIL import Image

from phoneyard_trainer.data.importing import Import


@pytest.fixture
def datasets(store):
    return store.datasets("lab")


@pytest.fixture
def write(tmp_path):
    """Writes a screenshot, text, bytes or JSON under the test's folder, by what it is given."""

    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, tuple):
            Image.new("RGB", content, "teal").save(path)
        elif isinstance(content, bytes):
            path.write_bytes(content)
        else:
            path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        return path

    return save


@pytest.fixture
def imported(datasets):
    """Imports a path, and gives the episodes that were stored."""

    def run(path, format, **options):
        made = Import(path=path, format=format, **options).run(datasets, "traces")
        folder = datasets.episodes(made)
        return [episode for shard in folder.shards() for episode in folder.read_shard(shard)]

    return run
