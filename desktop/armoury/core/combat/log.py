"""The one place where a fight's events are put into words, for the GM and for the players."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import replace
from typing import Any, Literal, assert_never

from armoury.core.combat import events
from armoury.core.combat.basics import EndTurn
from armoury.core.combat.events import Event
from armoury.core.combat.state import Fight
from armoury.core.explained import Explained
from armoury.core.hands import Grip
from armoury.core.markdown import escaped
from armoury.core.records import LogLine
from armoury.core.wording import counted, listed

_STYLES: dict[type, Literal["grave", "roll", "round", "aside", "note"]] = {
    events.RoundBegan: "round",
    events.Rolled: "roll",
    events.Injured: "grave",
    events.Fell: "grave",
    events.Fled: "grave",
    events.Became: "grave",
    events.Afflicted: "grave",
    events.Noted: "note",
    events.Decided: "grave",
}
_SEEN_BY_ALL = (
    events.RoundBegan | events.RolledNatural | events.Failed | events.Fell | events.Ceased
    | events.Handled | events.Moved | events.Crewed | events.Joined | events.Left | events.Revealed
    | events.Decided | events.Fled
)  # fmt: skip
"""Events that give nothing away. Any other is kept from the players, unless `_for_players` words it."""
_FIELDS_WITH_IDS = ("who", "by", "target", "owner", "fighters", "crew")
_MOST_NAMES = 12


def log_of(fight: Fight[Any], happened: Iterable[Event]) -> tuple[LogLine, ...]:
    """`fight` is as the events left it."""
    everyone = fight.everyone
    names = {"": "", **{each.id: each.name for each in everyone}}
    players, unseen = {each.id for each in everyone if each.profile.character.player}, fight.unseen

    def line(event: Event) -> LogLine:
        text, ids = _sentence(event, fight, names), _concerned(event)
        is_idle = isinstance(event, events.Acted) and event.action is EndTurn
        is_secret = is_idle or not unseen.isdisjoint(ids)
        return LogLine(
            text=text,
            style="aside" if is_idle else _STYLES.get(type(event), "remark"),
            event=type(event).__name__,
            fighters=ids,
            public="" if is_secret else _for_players(event, text, names, players),
        )

    return tuple(map(line, happened))


def log_as_markdown(log: Iterable[LogLine], heading: str = "##") -> str:
    """Each round has a heading."""
    forms = {"round": f"\n{heading} {{}}\n", "grave": "- **{}**", "roll": "  - {}", "note": "- *{}*"}
    lines = (forms.get(line.style, "- {}").format(escaped(line.text)) for line in log)
    return "\n".join(lines).strip() + "\n"


def _concerned(event: Event) -> tuple[str, ...]:
    subject = event.roll if isinstance(event, events.Rolled) else event
    values = (getattr(subject, name, "") for name in _FIELDS_WITH_IDS)
    ids = (id_ for value in values for id_ in (value if isinstance(value, tuple) else [value]))
    return tuple(dict.fromkeys(filter(None, ids)))


def _for_players(event: Event, text: str, names: Mapping[str, str], players: Container[str]) -> str:
    """`text` is what the GM reads. Margins, working and an NPC's figures are left out."""
    match event:
        case events.Hit():
            return f"It hits {names[event.target]}."
        case events.Missed():
            return f"It misses {names[event.target]}."
        case events.Checked(who, _, passed):
            return f"{names[who]} {'passes' if passed else 'fails'} a check."
        case events.Unharmed(who):
            return f"{names[who]} is unharmed."
        case events.Injured(who) if who in players:
            return _injury(replace(event, working=None), names[who])
        case events.Injured(who, outcome, state, part):
            return _injury(events.Injured(who, outcome, state or "hurt", part), names[who])
        case events.Healed(who) | events.Became(who) | events.Afflicted(who) | events.Relieved(who) if (
            who in players
        ):
            return text
        case events.Healed(who, gain, _, part):
            return f"{names[who]} looks better." if gain or part else ""
        case events.Became(_, condition):
            return "" if any(map(str.isdigit, condition)) else text
        case events.Noted(_, is_public):
            return text if is_public else ""
    return text if isinstance(event, _SEEN_BY_ALL | events.Acted) else ""


def _sentence(event: Event, fight: Fight[Any], names: Mapping[str, str]) -> str:
    def named(ids: Iterable[str]) -> str:
        return listed([names[each] for each in ids], most=_MOST_NAMES)

    match event:
        case events.RoundBegan(number):
            return f"Round {number}"
        case events.Acted(action, who, target, thing):
            told = action.told.format(actor=names[who], target=names[target], thing=thing, name=action.name)
            return told.replace("!.", "!")
        case events.Unable(who, to, reason):
            return f"{names[who]} cannot {to}. {reason}."
        case events.Rolled():
            return _roll(event)
        case events.RolledNatural(who, name):
            return f"{names[who]} rolls a {name}."
        case events.Checked(who, check, passed, bonus):
            return _clauses(
                f"{names[who]} {'passes' if passed else 'fails'} {check}", bonus and f"with {bonus}"
            )
        case events.Hit(margin=margin, bonus=bonus):
            return _clauses("A hit", f"by {margin}" if margin else "", bonus and f"with {bonus}")
        case events.Missed():
            return "A miss."
        case events.Failed():
            return "It fails."
        case events.Injured():
            return _injury(event, names[event.who])
        case events.Unharmed(who, _, reason):
            return f"{names[who]} is unharmed: {reason}." if reason else f"{names[who]} is unharmed."
        case events.Healed(who, gain, state, part):
            if part:
                return f"{names[who]}'s {part} is now {state}."
            return f"{names[who]} recovers {gain}." if gain else f"{names[who]} is no better."
        case events.Fell(who, state) | events.Became(who, state):
            return f"{names[who]} is {state}."
        case events.Ceased(who, condition) | events.Relieved(who, condition):
            return f"{names[who]} is no longer {condition}."
        case events.Afflicted(who, condition, effects, rounds):
            details = "; ".join(filter(None, (effects, counted(rounds, "round") if rounds else "")))
            return f"{names[who]} is {condition}{f' ({details})' if details else ''}."
        case events.Revealed(who):
            return f"{names[who]} appears."
        case events.Noted(text):
            return text
        case events.Handled():
            return _handling(event, names)
        case events.Moved(who, hexes, is_pushed):
            how_far = counted(hexes, "hex", "hexes") if hexes else "away"
            return f"{names[who]} {'is pushed back' if is_pushed else 'moves'} {how_far}."
        case events.Fled(who):
            return f"{names[who]} flees."
        case events.Crewed(thing, crew):
            return f"The {thing} is crewed by {named(crew)}." if crew else f"No one crews the {thing}."
        case events.Joined(fighters):
            return f"Joining the fight: {named(fighters)}."
        case events.Left(fighters):
            return f"Leaving the fight: {named(fighters)}."
        case events.TurnGiven(who):
            return f"{names[who]} acts now."
        case events.SetByHand(changes, who, thing):
            settings = ", ".join(f"{label} {_value(value)}" for label, value in changes)
            return f"The GM sets {names[who] or f'the {thing}'}: {settings or 'no change'}."
        case events.Decided(winner):
            standing = "no one" if winner is None else fight.side_name(winner)
            return f"The fight is decided. Still standing: {standing}."
        case _:
            assert_never(event)


def _clauses(*clauses: str) -> str:
    return ", ".join(filter(None, clauses)) + "."


def _roll(rolled: events.Rolled) -> str:
    roll, throw = rolled.roll, rolled.throw
    reasons = (roll.reasons or Explained.start(roll.modifier)).plus(rolled.situational, "modifier")
    shown = f"{roll.dice.name} shows {roll.dice.show(throw)}"
    if rolled.modifier or len(throw.faces) > 1 or reasons.show is not str:
        shown += f", making {reasons.show(rolled.total)}"
    return f"{roll.purpose}: {'; '.join(filter(None, (reasons.working(), shown)))}"


def _injury(injury: events.Injured, name: str) -> str:
    loss = injury.loss
    if injury.working and injury.working.terms:
        loss += f" ({injury.working.working()})"
    if injury.cause:
        loss += f" from {injury.cause}"
    facts = (("is", injury.state), ("takes", loss), ("is down to", injury.left))
    subject = f"{name}'s {injury.part}" if injury.part else name
    return f"{subject} {', and '.join(f'{verb} {what}' for verb, what in facts if what)}."


def _handling(event: events.Handled, names: Mapping[str, str]) -> str:
    if event.after is Grip.IN_HAND:
        verb = "draws" if event.before is Grip.STOWED and not event.owner else "picks up"
    else:
        verb = "stows" if event.after is Grip.STOWED else "drops"
    thing = f"{names[event.owner]}'s {event.thing.label}" if event.owner else event.thing.label
    return _clauses(
        f"{names[event.who]} {verb} {thing}", "for want of a hand" if event.for_want_of_hands else ""
    )


def _value(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value) or "none"
