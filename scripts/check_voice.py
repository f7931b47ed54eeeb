#!/usr/bin/env python
"""Transcribe the clips with whisper-small, and print each whose words were not heard.

Needs the `voice` extra. Give sentences, or parts of them, to check only those.
"""

import json
import re
import sys
import tempfile
from collections.abc import Iterator
from difflib import SequenceMatcher
from random import Random
from typing import Any

import numpy as np
from ctranslate2.converters import TransformersConverter
from faster_whisper import WhisperModel, decode_audio
from make_voice import VOICE
from voice.phonemes import espeak

from games.engine.speech import LARGEST_SPOKEN, number_alone, words

MODEL = "openai/whisper-small"
RATE = 16_000
# Whisper hears 30 seconds at the cost of one, and makes little of a lone word.
RUN_SECONDS = 26
GAP_SECONDS = 0.6


def sounds(text: str) -> list[str]:
    """One item for each word, so spelt that « dés » and « des », or « 20 » and « vingt », are the same."""
    spelt = re.sub(r"\d+", lambda found: f" {words(min(int(found[0]), LARGEST_SPOKEN))} ", text)
    plain = re.findall(r"[\w']+", spelt.lower().replace("’", "'"))
    spoken: list[str] = espeak().phonemize(plain, strip=True)
    return [re.sub(r"[ˈˌ-]", "", word).translate(str.maketrans("ɛɔœ", "eoø")) for word in spoken]


def runs(clips: dict[str, str]) -> Iterator[tuple[list[str], Any]]:
    """Clips joined in a shuffled order, so that a number cannot be guessed from the one before."""
    sentences: list[str] = []
    sound = np.zeros(0, np.float32)
    for sentence in Random(0).sample(sorted(clips), len(clips)):
        clip = decode_audio(str(VOICE / clips[sentence]), RATE)
        if len(sound) + len(clip) > RUN_SECONDS * RATE:
            yield sentences, sound
            sentences, sound = [], sound[:0]
        sentences.append(sentence)
        sound = np.concatenate([sound, clip, np.zeros(int(GAP_SECONDS * RATE), np.float32)])
    yield sentences, sound


def unheard(sentences: list[str], transcript: str) -> list[str]:
    """The sentences with a sound that the transcript lacks, wherever it breaks its words."""
    said = ["".join(sounds(sentence)) for sentence in sentences]
    owners = [sentence for sentence, phonemes in zip(sentences, said, strict=True) for _sign in phonemes]
    changes = SequenceMatcher(None, "".join(said), "".join(sounds(transcript)), autojunk=False).get_opcodes()
    lost = (owners[start:end] for change, start, end, _from, _to in changes if change != "equal")
    return list(dict.fromkeys(sentence for span in lost for sentence in span))


def main(wanted: list[str]) -> None:
    index: dict[str, str] = json.loads((VOICE / "clips.json").read_bytes())
    clips = {said: name for said, name in index.items() if not wanted or any(part in said for part in wanted)}
    with tempfile.TemporaryDirectory() as folder:
        converter = TransformersConverter(MODEL, copy_files=["tokenizer.json"])
        model = WhisperModel(converter.convert(folder, quantization="int8", force=True), cpu_threads=1)
    missed: set[str] = set()
    for sentences, sound in runs(clips):
        segments, _info = model.transcribe(sound, "fr", beam_size=1, temperature=0, without_timestamps=True)
        transcript = " ".join(segment.text for segment in segments)
        if lost := unheard(sentences, transcript):
            missed.update(lost)
            print(*lost, f"\tamong:{transcript}", sep="\n", flush=True)
    numbers = set(map(number_alone, range(LARGEST_SPOKEN + 1))) & set(clips)
    for name, checked in (("clips", set(clips)), ("numbers said alone", numbers)):
        print(f"{len(checked - missed)} of {len(checked)} {name} were heard as written.")


if __name__ == "__main__":
    main(sys.argv[1:])
