"""The picture files of an app. What is cut twice is kept once."""

import io
from collections import defaultdict

from PIL import Image

from phoneyard_world.builder.pieces import Piece
from phoneyard_world.builder.pixels import DP, look_alike
from phoneyard_world.builder.words import Names

_LARGEST_ICON = (64 * DP) ** 2
_LARGEST_SIDE = 2048


class Images:
    def __init__(self) -> None:
        self._names = Names()
        self._images: dict[str, Image.Image] = {}
        self._by_height = defaultdict[int, list[str]](list)

    def add(self, image: Image.Image, *wishes: str) -> str:
        """The name of its file."""
        for height in range(image.height - 2, image.height + 3):
            for name in self._by_height[height]:
                if look_alike(image, self._images[name]):
                    return name
        is_icon = image.width * image.height <= _LARGEST_ICON
        stem = self._names.new(*wishes, "icon" if is_icon else "picture")
        name = f"{stem}.png" if is_icon else f"{stem}.jpg"
        self._by_height[image.height].append(name)
        self._images[name] = image
        return name

    def of(self, piece: Piece) -> str:
        assert piece.image
        return self.add(piece.image, piece.name, piece.element.id if piece.element else "")

    def image(self, name: str) -> Image.Image:
        return self._images[name]

    def files(self, named_in: str) -> dict[str, bytes]:
        """Those that the text of the app names."""
        files = {}
        for name, image in self._images.items():
            if name in named_in:
                buffer, small = io.BytesIO(), image.copy()
                small.thumbnail((_LARGEST_SIDE, _LARGEST_SIDE))
                small.save(buffer, "PNG" if name.endswith(".png") else "JPEG", quality=88)
                files[name] = buffer.getvalue()
        return dict(sorted(files.items()))
