"""A fight with scripted dice and answers."""

from functools import partial

from armoury.campaign import fighting
from armoury.core.combat import gm
from armoury.core.combat.actions import Command
from armoury.core.combat.movement import Walk
from armoury.core.combat.referee import Referee, playing
from armoury.core.combat.tactics import Smart
from armoury.core.ground import Map
from tests.making import campaign_of, named

_PLACING = ("side", "at", "behind")


class Play:
    """Characters may have a "side", and be "at" a hex or "behind". Every step goes through the saved form."""

    def __init__(self, system, *characters, order="As listed", dice=(), map=None, **content):
        sheets = [{key: value for key, value in each.items() if key not in _PLACING} for each in characters]
        self.campaign = campaign_of(*sheets, system=system, **content)
        self.rules = self.campaign.system.combat
        sides = [(named(self.campaign, each["name"]).id, each.get("side", 0)) for each in characters]
        self.fight = self.rules.fight_type(map=map and Map.read(map, "Test"))
        places = {
            each["name"]: {key: each[key] for key in _PLACING[1:] if key in each} for each in characters
        }
        entrants = [
            each._replace(**places[each.profile.label]) for each in fighting.entrants(self.campaign, sides)
        ]
        self.step(partial(gm.begin, entrants, self.rules.orderings[order]), dice)

    def __getitem__(self, name):
        return next(each for each in (*self.fight.fighters, *self.fight.departed) if each.name == name)

    def actions(self, target=None, **situation):
        target = self[target] if target else next(self.fight.foes_of(self.fight.actor), None)
        setting = self.rules.situation.read(situation, "Test")
        return [each.within(self.fight, setting) for each in self.rules.commands(self.fight, target)]

    def action(self, label, target=None, **situation):
        return next(each for each in self.actions(target, **situation) if each.label.startswith(label))

    def do(self, label, *dice, target=None, choose=(), fill=(), **situation):
        action = self.action(label, target, **situation)
        assert not action.obstacle, action.obstacle
        self.step(playing(action.command, action.situation), dice, choose, fill)

    def walk(self, to, *dice, choose=()):
        self.step(playing(Command(Walk, self.fight.acting, to=to), self.rules.situation()), dice, choose)

    def can_go(self):
        return self.fight.space.destinations(self.fight.actor)

    def suggested(self):
        return Smart(self.rules)(self.fight).action

    def in_hand(self, name):
        return [each.label for each in self[name].in_hand()]

    def turn_to(self, name, *dice):
        """End turns until it is this fighter's. The dice are for the last."""
        self.step(partial(_pass_until, name), dice)

    def set(self, name, **values):
        self.step(partial(gm.set_by_hand, self[name].id), fill=[values])

    def step(self, step, dice=(), choose=(), fill=()):
        """A choice that `choose` does not name gets the thrifty answer."""
        self._dice, self._choose, self._fill = list(dice), list(choose), list(fill)
        self.rolls, self.choices = [], []
        referee = Referee(self.rules, self.fight.copy(), self)
        self.events = referee.play(step)
        assert [*self._dice, *self._choose, *self._fill] == [], "something scripted was never asked for"
        self.campaign = fighting.record(self.campaign, "Step", referee).applied_to(self.campaign)
        self.fight = fighting.current(self.campaign)
        self.log = "\n".join(line.text for line in fighting.steps(self.campaign)[-1].log)

    def roll(self, roll):
        self.rolls.append(roll)
        assert self._dice, f"no dice left for {roll.purpose}"
        return roll.dice.read(str(self._dice.pop(0))), 0

    def choose(self, choice):
        labels = [each.label for each in choice.offers()]
        self.choices.append(labels)
        wanted = next(
            (n for n, label in enumerate(labels) if self._choose and self._choose[0] in label), None
        )
        if wanted is None:
            return choice.thrifty
        self._choose.pop(0)
        return wanted

    def fill(self, blanks):
        return blanks.as_they_stand() | (self._fill.pop(0) if self._fill else {})


def _pass_until(name, referee):
    referee.pass_turn()
    while referee.fight.actor.name != name:
        referee.pass_turn()
