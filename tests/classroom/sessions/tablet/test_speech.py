"""The shipped clips, against the sentences that can be spoken."""

import json
import subprocess
import sys

import pytest

from classroom.sessions.tablet.speech import SENTENCES
from games.engine.speech import number_alone
from tests.serving import ROOT

VOICE = ROOT / "static" / "voice"
LIST = "import json, classroom.sentences as it; print(json.dumps(it.every_sentence()))"


@pytest.fixture(scope="module")
def sentences():
    """From a new interpreter, since other tests register sentences of made-up games."""
    return set(json.loads(subprocess.check_output([sys.executable, "-c", LIST], cwd=ROOT)))


@pytest.fixture
def clips():
    return json.loads((VOICE / "clips.json").read_bytes())


def test_every_sentence_that_can_be_spoken_has_its_clip(sentences, clips):
    assert {SENTENCES["turn"]["fox"], *map(number_alone, range(101))} <= sentences
    assert sentences - set(clips) == set(), "run scripts/make_voice.py"
    assert {file.name for file in VOICE.glob("*.mp3")} >= set(clips.values())


def test_no_clip_is_shipped_that_is_never_said(sentences, clips):
    assert set(clips) - sentences == set(), "run scripts/make_voice.py"
    assert {file.name for file in VOICE.glob("*.mp3")} <= set(clips.values())


def test_each_clip_is_an_mp3_of_about_the_length_of_its_sentence(clips):
    for sentence, name in clips.items():
        sound = (VOICE / name).read_bytes()
        seconds = len(sound) * 8 / 40_000
        assert sound.startswith(b"\xff\xf3"), sentence
        assert 0.2 + len(sentence) / 50 < seconds < 1 + len(sentence) / 10, sentence
