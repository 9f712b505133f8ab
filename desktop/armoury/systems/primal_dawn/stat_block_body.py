"""Whether a Savage Worlds stat block describes something that goes on four legs."""

import re

from armoury.core.wording import quoted

_SAYS_SO = re.compile(r"\bquadruped(?:al)?\b|\bfour[- ](?:legged|footed)\b|\bon four legs\b", re.IGNORECASE)
_BEASTS_PART = re.compile(r"\b(?:hoo(?:f|fs|ves)|paws?|(?:fore|hind) ?legs?|gallops?)\b", re.IGNORECASE)
_BEAST = re.compile(
    r"\b(?:(?:war|pack)?(?:horse|dog|hound)|pony|mule|donkey|camel|ox|bull|cow|bison|buffalo|aurochs|goat|ram|"
    r"sheep|deer|reindeer|stag|elk|moose|boar|pig|hog|wolf|wolves|mastiff|fox|jackal|hyena|coyote|bear|badger|"
    r"cat|lion|tiger|leopard|panther|jaguar|cougar|lynx|rat|elephant|mammoth|rhino(?:ceros)?|hippo(?:potamus)?|"
    r"crocodile|alligator|lizard|tortoise)s?(?= *(?:$|[,(/]))",
    re.IGNORECASE,
)
"""Only as the name's noun: a Wolf Spider is no wolf."""
_ANIMAL_MIND = re.compile(r"\bsmarts\W{1,4}d[0-9]+\S* ?\((?:a|animal)\)", re.IGNORECASE)


def sign_of_four_legs(name: str, text: str, *, has_gear: bool, has_natural_weapon: bool) -> str:
    """What shows it, as a phrase to follow "since". Empty if nothing does."""
    is_animal = bool(_ANIMAL_MIND.search(text))
    if has_gear and not is_animal:
        return ""  # A centaur has hooves, and hands for its bow.
    if found := _SAYS_SO.search(f"{name}\n{text}"):
        return f"its block says {quoted(found[0])}"
    if (is_animal or has_natural_weapon) and (found := _BEAST.search(name)):
        return f"it is an animal called {quoted(found[0])}"
    if is_animal and (found := _BEASTS_PART.search(text)):
        return f"it is an animal, and its block says {quoted(found[0])}"
    return ""
