"""Against: the open character's weapons on chosen foes, and theirs in return."""

from collections.abc import Iterator

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from armoury.campaign.groups import Who
from armoury.ui.characters.subject import Subject
from armoury.ui.matchups.attack_list import Attack, AttackList, Line, Title, attack_lines
from armoury.ui.matchups.explanation import ExplanationView
from armoury.ui.widgets.fields import FlagField
from armoury.ui.widgets.forms import OptionsBar, SituationBar
from armoury.ui.widgets.group_choice import GroupChoice
from armoury.ui.widgets.layout import STRETCH, column, label, row, rule, styled
from armoury.ui.widgets.panes import Panes


class Against(QWidget):
    duel_requested = Signal(str, str, object)

    def __init__(self, subject: Subject) -> None:
        super().__init__()
        self._subject = subject
        system = subject.campaign.system
        self.foes = GroupChoice(subject.document, "Foes", (Who.OTHER_SIDE, Who.NPCS, Who.PLAYERS, Who.CHOSEN))
        self.use_quick_target = FlagField("Quick target", self._show_quick_target)
        self.use_quick_target.setToolTip("Try a foe who has no sheet")
        self.quick_target = OptionsBar(subject.document, system.quick_target, captions_above=True)
        self.situation = SituationBar(
            subject.document, system.situation, captions_above=len(system.situation.model_fields) > 3
        )
        self.reasons = styled(ExplanationView(), "side")
        self.attacks = styled(AttackList(self.reasons), "side")
        self.attacks.empty_text = (
            "Choose foes above, or tick Quick target, to see the odds both ways. "
            "The sheet shows each weapon against every armour."
        )
        controls = column(
            row(label("Against", "title"), (self.foes, 1), self.use_quick_target),
            self.quick_target,
            row(self.situation, STRETCH),
            row(
                label("→ attacks   ← is attacked", "small"), STRETCH, label("result, chance to hit", "small")
            ),
            spacing=5,
            margins=(10, 6, 10, 2),
        )
        body = Panes(
            subject.document.place,
            "against",
            (self.attacks, 240),
            (self.reasons, 350),
            growing=0,
            upright=True,
        )
        self.setLayout(column(controls, rule(), (body, 1), spacing=0))
        for changed in (subject.shown, self.foes.changed, self.quick_target.changed, self.situation.changed):
            changed.connect(self._refresh)
        self.attacks.opened.connect(self._start_fight)

    def carry_on_from(self, old: "Against") -> None:
        self.use_quick_target.show_value(old.use_quick_target.isChecked())
        self.quick_target.show_value(old.quick_target.value)
        self.situation.show_value(old.situation.value)

    def try_quick_target(self) -> None:
        self.use_quick_target.show_value(True)
        self._show_quick_target(True)

    def _show_quick_target(self, _: bool) -> None:
        self.attacks.select([])
        self._refresh()
        self.attacks.scrollToTop()

    def _refresh(self) -> None:
        self.quick_target.setVisible(self.use_quick_target.isChecked())
        self.attacks.show_groups(self._foe_by_foe())
        blows = [each.matchup for each in self.attacks.rows if isinstance(each, Attack)]
        self.situation.offer_switches(each for blow in blows for each in (blow.attacker, blow.defender))
        self.reasons.setVisible(bool(self.attacks.rows))

    def _foe_by_foe(self) -> Iterator[list[Line]]:
        campaign, me, situation = self._subject.campaign, self._subject.profile, self.situation.value
        if self.use_quick_target.isChecked():
            target = campaign.system.quick_profile(campaign, self.quick_target.value)
            yield [Title(target.label, target.summary()), *attack_lines(campaign, me, target, situation)]
        has_been_told = False
        for listing in self.foes.chosen.listings(campaign, facing=me.character):
            if listing.character is not me.character:
                foe = campaign.profile(listing.id)
                yield [
                    Title(foe.label, foe.summary()),
                    *(() if has_been_told else attack_lines(campaign, me, foe, situation)),
                    *attack_lines(campaign, foe, me, situation, in_return=True),
                ]
                # That they carry no weapon is said once, and not again for each foe.
                has_been_told = not campaign.system.matchups(me, foe, situation)

    def _start_fight(self) -> None:
        if attack := self.attacks.attack:
            ids = attack.matchup.attacker.character.id, attack.matchup.defender.character.id
            if all(id_ in self._subject.campaign.characters for id_ in ids):
                self.duel_requested.emit(*ids, self.situation.value)
