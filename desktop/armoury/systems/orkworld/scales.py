"""The game's classes of things, each from least to most."""

from functools import cached_property

from armoury.core.records import Body
from armoury.core.values import Word


class ArmourClass(Word):
    NONE = "none"
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"
    VERY_HEAVY = "very heavy"


class ArmourEffect(Word):
    NONE = "none"
    REDUCED = "reduced"
    FULL = "full"
    INCREASED = "increased"


class Potential(Word):
    LESS_THAN_SLIGHT = "less than slight"
    SLIGHT = "slight"
    SMALL = "small"
    AVERAGE = "average"
    LARGE = "large"
    VERY_LARGE = "very large"
    MORE_THAN_VERY_LARGE = "more than very large"


class Size(Word):
    TINY = "tiny"
    DOG = "dog"
    HUMAN = "human"
    HORSE = "horse"
    ELEPHANT = "elephant"
    HUGE = "huge"


class Injury(Word):
    NONE = "none"
    SCRATCH = "scratch"
    HURT = "hurt"
    WOUND = "wound"
    MAIM = "maim"
    DESTROY = "destroy"

    @property
    def state(self) -> str:
        """What a location with this injury is."""
        return ("Unhurt", "Scratched", "Hurt", "Wounded", "Maimed", "Destroyed")[self.step]

    @property
    def severity(self) -> float:
        return self.step / Injury.DESTROY.step


class Zone(Word):
    LIMB = "limb"
    BODY = "body"
    HEAD = "head"


class Location(Word):
    HEAD = "head"
    BODY = "body"
    RIGHT_ARM = "right arm"
    LEFT_ARM = "left arm"
    RIGHT_LEG = "right leg"
    LEFT_LEG = "left leg"

    @cached_property
    def zone(self) -> Zone:
        return Zone.LIMB if self in LIMBS else Zone(self.value)

    def on(self, body: Body) -> str:
        """What this location is called on that kind of body: a quadruped's arms are its forelegs."""
        if body is Body.BIPED:
            return self.value
        return self.value.replace("leg", "hind leg").replace("arm", "foreleg")


ARMS = (Location.RIGHT_ARM, Location.LEFT_ARM)
LEGS = (Location.RIGHT_LEG, Location.LEFT_LEG)
LIMBS = (*ARMS, *LEGS)
