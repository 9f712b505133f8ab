"""A fight with scripted dice and answers."""

from functools import partial

from armoury.campaign import fighting
from armoury.core.combat import gm, tactics, turns
from armoury.core.combat.questions import Cast
from armoury.core.combat.scene import Scene
from tests.making import campaign_of, named


class Play:
    """Characters are on side 0 unless they have a "side". Every step goes through the saved form."""

    def __init__(self, system, *characters, order="As listed", dice=(), **content):
        sheets = [{key: value for key, value in each.items() if key != "side"} for each in characters]
        self.campaign = campaign_of(*sheets, system=system, **content)
        self.rules = self.campaign.system.combat
        sides = [(named(self.campaign, each["name"]).id, each.get("side", 0)) for each in characters]
        opening = partial(
            gm.begin, self.rules, fighting.entrants(self.campaign, sides), self.rules.orderings()[order]
        )
        self.fight = self.rules.fight_type()
        self.move(opening, dice)

    def __getitem__(self, name):
        return next(each for each in self.fight.fighters if each.name == name)

    def action(self, label, target=None, **situation):
        target = self[target] if target else next(self.fight.foes_of(self.fight.actor), None)
        actions = tactics.all_actions(
            self.rules, self.fight, target, self.rules.situation.read(situation, "Test")
        )
        return next(each for each in actions if each.label.startswith(label))

    def do(self, label, *dice, target=None, choose=(), fill=(), **situation):
        action = self.action(label, target, **situation)
        assert not action.obstacle, action.obstacle
        self.move(partial(turns.act, self.rules, action), dice, choose, fill)

    def turn_to(self, name, *dice):
        """End turns until it is this fighter's. The dice are for the last."""
        self.move(lambda scene: self._pass_until(name, scene), dice)

    def set(self, name, **values):
        self.move(partial(gm.set_by_hand, self.rules, self[name].id), fill=[values])

    def move(self, move, dice=(), choose=(), fill=()):
        """A choice that `choose` does not name gets the thrifty answer."""
        self._dice, self._choose, self._fill = list(dice), list(choose), list(fill)
        self.rolls, self.choices = [], []
        scene = Scene(self.fight.copy(), self)
        turns.play(self.rules, scene, move)
        assert [*self._dice, *self._choose, *self._fill] == [], "something scripted was never asked for"
        self.campaign = fighting.record(self.campaign, "Step", scene).applied_to(self.campaign)
        self.fight = fighting.current(self.campaign)
        self.log = "\n".join(line.text for line in scene.log())

    def roll(self, roll):
        self.rolls.append(roll)
        assert self._dice, f"no dice left for {roll.purpose}"
        return Cast(roll.dice.read(str(self._dice.pop(0))))

    def choose(self, choice):
        labels = [option.label for option in choice.options]
        self.choices.append(labels)
        wanted = next(
            (n for n, label in enumerate(labels) if self._choose and self._choose[0] in label), None
        )
        if wanted is None:
            return choice.thrifty
        self._choose.pop(0)
        return wanted

    def fill(self, form):
        return form.as_it_stands() | (self._fill.pop(0) if self._fill else {})

    def _pass_until(self, name, scene):
        turns.pass_turn(self.rules, scene)
        while scene.fight.actor.name != name:
            turns.pass_turn(self.rules, scene)
