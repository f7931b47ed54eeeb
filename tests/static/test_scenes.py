"""The drawings of places and characters."""

from xml.etree import ElementTree

from classroom.classes.pictures import PICTURES
from games.catalogue import all_games
from games.engine.scenes import Scene
from tests.serving import ROOT

SCENES = {Scene(), *(rules.scene for rules in all_games().values())}
FOLDER = ROOT / "static" / "scenes"


def drawn(kind):
    return {file.stem for file in (FOLDER / kind).glob("*.svg")}


def test_the_drawings_are_those_that_games_name():
    assert drawn("places") == {scene.place for scene in SCENES}
    assert drawn("characters") == {scene.character for scene in SCENES}


def test_no_character_is_a_pupils_picture_or_the_robot():
    assert not drawn("characters") & {*PICTURES, "robot"}


def test_a_drawing_is_small_and_has_only_plain_still_shapes():
    plain = {"svg", "g", "path", "rect", "circle", "ellipse", "linearGradient", "stop"}
    for file in FOLDER.rglob("*.svg"):
        assert file.stat().st_size < 5000, file
        assert {each.tag.partition("}")[2] for each in ElementTree.parse(file).iter()} <= plain, file
