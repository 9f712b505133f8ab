"""The game's tables, laid out as they are printed."""

from armoury.core.ladder.records import Range
from armoury.systems.orkworld.scales import ArmourEffect, Injury, Potential, Zone

# fmt: off
ATTACKS_BY_RANK = {1: 1,  2: 1,  3: 2,  4: 2,  5: 3,  6: 4}

ZONE_FROM_DEGREE = {1: Zone.LIMB,  3: Zone.BODY,  5: Zone.HEAD}

# By how many classes the armour is heavier than the weapon's match.
ARMOUR_EFFECT = {
    #    normal weapon           armour-piercing
    -2: (ArmourEffect.INCREASED, ArmourEffect.FULL),
    -1: (ArmourEffect.FULL,      ArmourEffect.FULL),
     0: (ArmourEffect.FULL,      ArmourEffect.FULL),
    +1: (ArmourEffect.REDUCED,   ArmourEffect.NONE),
    +2: (ArmourEffect.NONE,      ArmourEffect.NONE),
}

ARMOUR_SHIFT = {ArmourEffect.INCREASED: +1,  ArmourEffect.FULL: 0,  ArmourEffect.REDUCED: -1}

RANGE_SHIFT = {Range.CLOSE: +1,  Range.NORMAL: 0,  Range.LONG: -1}

# The damage total at which each injury starts. Destroy in the Large row is a house rule's default.
__ = None
DAMAGE: dict[Potential, tuple[int | None, ...]] = {
    #                                none  scratch  hurt  wound  maim  destroy
    Potential.LESS_THAN_SLIGHT:     (1,    8,       14,   __,    __,   __),
    Potential.SLIGHT:               (1,    4,       9,    14,    __,   __),
    Potential.SMALL:                (__,   1,       3,    7,     9,    14),
    Potential.AVERAGE:              (__,   __,      1,    3,     7,    9),
    Potential.LARGE:                (__,   __,      __,   1,     3,    7),
    Potential.VERY_LARGE:           (__,   __,      __,   __,    1,    3),
    Potential.MORE_THAN_VERY_LARGE: (__,   __,      __,   __,    __,   1),
}

BONUS_FOR_OLD_INJURY = {
    Injury.NONE: 0,  Injury.SCRATCH: +1,  Injury.HURT: +2,  Injury.WOUND: +3,  Injury.MAIM: +4,
    Injury.DESTROY: +4,
}
# fmt: on
