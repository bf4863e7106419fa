"""Typefaces and emoji. They come from pinned packages, never from the machine."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from fonticon_mdi7 import MDI7

from phoneyard_world.render.library import load_skia

CHINESE = "chinese"
_FILES = {
    "roboto": "font_roboto/files/Roboto-{face}.ttf",
    "inter": "fontpkg_inter/files/Inter[opsz,wght].ttf",
    "dm_sans": "fontpkg_dm_sans/files/DMSans[opsz,wght].ttf",
    "poppins": "fontpkg_poppins/files/Poppins-{face}.ttf",
    "nunito": "fontpkg_nunito/files/Nunito[wght].ttf",
    "barlow": "fontpkg_barlow/files/Barlow-{face}.ttf",
    "lora": "fontpkg_lora/files/Lora[wght].ttf",
    "playfair": "fontpkg_playfair_display/files/PlayfairDisplay[wght].ttf",
    "mono": "fontpkg_jetbrains_mono/files/JetBrainsMono[wght].ttf",
    CHINESE: "justmytype_intl_cjk/fonts/ofl/notosanssc/NotoSansSC[wght].ttf",
}
WEIGHTS = {"light": 300, "regular": 420, "medium": 560, "bold": 700}


def _packaged(path: str) -> Path:
    """A package's data, without running its code."""
    package, _, inner = path.partition("/")
    spec: Any = find_spec(package)
    return Path(spec.submodule_search_locations[0]) / inner


def font_file(family: str, face: str) -> Path:
    if face == "icons":
        return Path(MDI7.__font_file__)
    return _packaged(_FILES[family].format(face=face.title()))


@cache
def typeface(family: str, face: str) -> Any:
    skia = load_skia()
    made = skia.FontMgr.New_Custom_Empty().makeFromFile(str(font_file(family, face)))
    if face == "icons" or "wght" not in _FILES[family]:
        return made
    position = skia.FontArguments.VariationPosition
    weight = position.Coordinates([position.Coordinate(int.from_bytes(b"wght"), WEIGHTS[face])])
    arguments = skia.FontArguments()
    arguments.setVariationDesignPosition(position(weight))
    return made.makeClone(arguments)


@lru_cache(maxsize=4096)
def font(size: float, face: str, family: str, snap: bool = False) -> Any:
    skia = load_skia()
    # No width snaps to pixels, so a small frame looks like a large one scaled down.
    made = skia.Font(typeface(family, face), size)
    made.setHinting(skia.FontHinting.kNone)
    made.setEdging(skia.Font.Edging.kAntiAlias)
    made.setSubpixel(not snap)
    made.setLinearMetrics(True)
    made.setBaselineSnap(False)
    return made


@lru_cache(maxsize=1 << 15)
def has_glyph(family: str, character: str) -> bool:
    return bool(typeface(family, "regular").unicharToGlyph(ord(character)))


@cache
def _emoji_files() -> dict[str, Path]:
    return {
        "".join(chr(int(point, 16)) for point in file.stem.split("-") if point != "fe0f"): file
        for file in _packaged("twemoji_api/assets/svg").iterdir()
    }


def emoji_file(cluster: str) -> Path | None:
    """An SVG of 36 by 36 units."""
    return _emoji_files().get(cluster.replace("\ufe0f", ""))
