"""The folder of one release's fixtures."""

from dataclasses import dataclass
from pathlib import Path

import yaml

RELEASES = Path(__file__).with_name("releases")


@dataclass(frozen=True)
class Release:
    folder: Path

    @classmethod
    def all(cls):
        """Oldest first."""
        folders = sorted(RELEASES.iterdir(), key=lambda f: [int(n) for n in f.name.split(".")])
        return [cls(folder) for folder in folders]

    @property
    def written(self):
        """What a user would have written, apart from the examples."""
        return self.folder / "written"

    @property
    def run(self):
        return yaml.safe_load((self.written / "run.yaml").read_bytes())

    def recorded(self, name):
        return yaml.load(self._file(name).read_bytes(), yaml.CSafeLoader)

    def record(self, name, value):
        options = {"default_flow_style": None, "allow_unicode": True, "sort_keys": False}
        self._file(name).parent.mkdir(exist_ok=True)
        self._file(name).write_text(yaml.safe_dump(value, width=100, **options), encoding="utf-8")

    def _file(self, name):
        return self.folder / "recorded" / f"{name}.yaml"
