"""The square of a character's picture that is shown: the same one in the window, on paper and on a phone."""

from typing import Annotated, NamedTuple

from armoury.core.model import Model
from armoury.core.values import Whole

CLOSEST_ZOOM = 400


class Crop(Model):
    across: Annotated[int, Whole(0, 100)] = 50
    down: Annotated[int, Whole(0, 100)] = 0
    """Each is how far the square has slid from the left or the top, as a percentage of how far it can."""
    zoom: Annotated[int, Whole(100, CLOSEST_ZOOM)] = 100
    """At 100, the square is as large as the picture's shorter side."""

    def square(self, width: int, height: int) -> tuple[int, int, int, int]:
        """Its left, top, width and height in a picture of that size."""
        side = max(1, min(width, height) * 100 // self.zoom)
        return (width - side) * self.across // 100, (height - side) * self.down // 100, side, side


class Portrait(NamedTuple):
    picture: str
    crop: Crop
