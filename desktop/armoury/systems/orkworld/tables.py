"""The game's tables, laid out as they are printed."""

from armoury.systems.orkworld.scales import ArmourEffect, Injury, Potential, Range, Zone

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

MANEUVERS = {
    #                    points  uses an attack
    "Counter Attack":   (1,      False),
    "Mighty Blow":      (1,      True),
    "Trip Foe":         (1,      True),
    "Zha (Charge)":     (1,      True),
    "Defensive Stance": (1,      False),
    "Tackle":           (1,      True),
    "Fake 'em":         (1,      False),
    "Shield Barge":     (1,      True),
    "Brace":            (1,      False),
    "Disarm":           (2,      True),
    "Shield Punch":     (2,      True),
    "Knock 'em off!":   (2,      True),
    "Pick up":          (1,      False),
    "Ride 'em Down!":   (1,      True),
    "Fast Turn":        (1,      False),
    "Leap":             (1,      False),
    "Kick on":          (1,      False),
}
# fmt: on

PRONE = -2
COUNTER_DAMAGE = -2
MIGHTY_DAMAGE = +5
STANCE_DEFENCE = +2
BARGE_DEFENCE = -2
BRACE_DEFENCE = +2
DISARM_DEGREE = 2
UNSEAT_DEGREE = 2
STUMBLE_MARGIN = 3
MOST_TACKLERS = 4
