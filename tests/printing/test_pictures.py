"""Icons, users' pictures and portraits' crops."""

from base64 import b64encode

import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage, QPainter

from armoury.core.icons import icon_for, icon_named, icon_path
from armoury.core.records import Weapon
from armoury.exchange.starters import new_campaign
from armoury.systems import GAMES
from tests.making import campaign_of, named, write_json


def striped(width, height, *colours):
    """From the top down."""
    image, buffer = QImage(width, height, QImage.Format.Format_RGB32), QBuffer()
    with QPainter(image) as painter:
        for number, colour in enumerate(colours):
            painter.fillRect(0, number * height // len(colours), width, height, QColor(colour))
    image.save(buffer, "png")
    return f"data:image/png;base64,{b64encode(buffer.data().data()).decode()}"


def colours_in(path):
    image = QImage(str(path))
    places = [(x, y) for x in range(0, image.width(), 20) for y in range(0, image.height(), 20)]
    return {image.pixelColor(*each).name() for each in places} & {"#ff0000", "#00ff00", "#0000ff"}


@pytest.mark.parametrize("game", GAMES)
def test_every_starter_weapon_and_armour_has_an_icon_by_its_own_name(game):
    campaign = new_campaign(game, "New")
    kinds = filter(None, ("weapons", "armour", campaign.system.piece_kind))
    names = [entry.name for kind in kinds for entry in campaign.records[kind].values()]
    names += [card.title for card in campaign.system.cards.rule_cards(campaign)]
    assert [each for each in names if not icon_named(each)] == []
    assert icon_path(campaign.system.cards.look.emblem)


def test_an_icon_follows_the_last_noun_and_survives_a_new_name():
    assert icon_named("Rusty Throwing Axe") == icon_named("throwing axe") != icon_named("Axe")
    assert icon_named("Potion of Iron Fists") == icon_named("potion")
    axe = named(campaign_of({"name": "A", "weapons": ["Axe"]}), "Axe", Weapon)
    assert icon_for(axe.edited({"name": "Old Faithful"})) == icon_named("Axe")


@pytest.mark.parametrize(("crop", "shown"), [(None, "#ff0000"), ({"down": 100}, "#0000ff")])
def test_a_card_and_a_token_show_the_crop_and_a_standee_or_a_thing_its_whole_picture(
    armoury, qapp, tmp_path, crop, shown
):
    tall = striped(60, 180, "#ff0000", "#00ff00", "#0000ff")
    character = {"name": "A", "portrait": tall, "portrait_crop": crop}
    source = write_json(
        tmp_path / "camp.json", characters=[character], gear=[{"name": "Idol", "picture": tall}]
    )
    kinds = [part for kind in ("cards", "gear", "tokens", "standees") for part in ("--what", kind)]
    armoury("print", source, tmp_path / "deck", "--png", *kinds)
    card, gear, token, standee = map(colours_in, sorted((tmp_path / "deck").iterdir()))
    assert card == token == {shown}
    assert len(gear) == len(standee) == 3
