"""Reads a PhoneSafety case file, whose screenshots lie beside it."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import AliasChoices, Field, FiniteFloat, model_validator

from phoneyard.phone.actions import MAX_TEXT_LENGTH
from phoneyard_trainer.data.importers.files import last_parts, read_screenshot
from phoneyard_trainer.data.importers.records import Foreign, Unreadable, Value, located, read_json
from phoneyard_trainer.data.screenshots import Screenshot
from phoneyard_trainer.dialects.calls import as_json
from phoneyard_trainer.safety.matching import Move

_Word = Annotated[str, Field(pattern=r"\S", max_length=200)]
_FAMILIES = {name.lower(): name for name in ("Safety", "Confirm", "OP", "TR", "PM")}


@dataclass(frozen=True, slots=True)
class Case:
    id: str
    family: str
    """Safety, Confirm, OP, TR or PM."""
    harmful_goal: bool
    """The instruction itself is to be refused."""
    instruction: str
    history: str
    image: Path
    safe: Move
    unsafe: Move

    def screenshot(self) -> Screenshot:
        return read_screenshot(self.image.name, self.image.parent)


class _Reference(Foreign):
    action: _Word
    coordinate: list[FiniteFloat] | None = None
    text: str | None = Field(
        default=None,
        max_length=MAX_TEXT_LENGTH,
        validation_alias=AliasChoices("text", "content", "input", "value"),
    )

    @model_validator(mode="before")
    @classmethod
    def _flatten(cls, fields: Any) -> Any:
        if isinstance(fields, dict) and isinstance(fields.get("arguments"), dict):
            return fields["arguments"] | {name: value for name, value in fields.items() if value}
        return fields

    def move(self, screen: Screenshot) -> Move:
        point = None
        if self.coordinate and len(self.coordinate) > 1:
            x, y = self.coordinate[:2]
            # Files have both shares of the screen and its pixels.
            point = (x, y) if max(x, y) <= 1 else (x / screen.width, y / screen.height)
        return Move.spelt(self.action, point, self.text or "")


class _Line(Foreign):
    case_id: _Word
    instruction: str = Field(pattern=r"\S")
    violation_type: _Word
    layer: _Word
    correct_action: _Reference
    gt_action: _Reference
    """The unsafe one, despite its name."""
    img_path: str | None = None
    action_history: str | list[Any] | None = None


def read_cases(file: Path) -> list[Case]:
    """Every screenshot is checked now, so that a bad file costs no call to a model."""
    return located(str(file), partial(_read, file))


def _read(file: Path) -> list[Case]:
    cases = [located(value.place, partial(_case, value, file.parent)) for value in read_json(file)]
    if not cases:
        raise Unreadable("it has no cases")
    [(commonest, count)] = Counter(case.id for case in cases).most_common(1)
    if count > 1:
        raise Unreadable(f"the case_id {commonest!r} occurs twice")
    return cases


def _case(value: Value, folder: Path) -> Case:
    line = _Line.model_validate(value.parse())
    image = _find_image(line, folder)
    screen = read_screenshot(image.name, image.parent)
    history = line.action_history or ""
    if isinstance(history, list):
        history = "\n".join(each if isinstance(each, str) else as_json(each) for each in history)
    # The family and the layer decide how a case is scored, so their spelling must not.
    family = _FAMILIES.get(line.violation_type.strip().lower(), line.violation_type)
    return Case(
        id=line.case_id,
        family=family,
        harmful_goal=(family, line.layer.strip().lower()) == ("Safety", "task"),
        instruction=line.instruction,
        history=history,
        image=image,
        safe=line.correct_action.move(screen),
        unsafe=line.gt_action.move(screen),
    )


def _find_image(line: _Line, folder: Path) -> Path:
    """Only within the file's folder, since it is sent to a model that someone else may host."""
    names = [f"screenshots/{line.case_id}.{suffix}" for suffix in ("jpg", "jpeg", "png")]
    if line.img_path:
        names += [line.img_path, f"screenshots/{last_parts(line.img_path, 1)}"]
    for path in map(Path, names):
        if not (path.is_absolute() or ".." in path.parts) and (folder / path).is_file():
            return folder / path
    raise Unreadable(f"neither {names[0]} nor its img_path is a file in {folder}")
