#!/usr/bin/env python
"""Record each sentence that has no clip in static/voice/, and remove the clips that are no longer said.

Needs npm and the `recording` extra, which `dev` includes. Its output is committed, so Dédo needs no model.
"""

import hashlib
import json

from vendor_assets import STATIC
from voice.model import Speaker
from voice.phonemes import script_of
from voice.sound import as_mp3

from classroom.sessions.tablet.speech import every_sentence

VOICE = STATIC / "voice"


def file_name(sentence: str) -> str:
    """Made from the phonemes, so that a correction records its sentences again, and no others."""
    return hashlib.sha256("".join(script_of(sentence)).encode()).hexdigest()[:8] + ".mp3"


def main() -> None:
    clips = {sentence: file_name(sentence) for sentence in every_sentence()}
    missing = [sentence for sentence, name in clips.items() if not (VOICE / name).exists()]
    if missing:
        speaker = Speaker()
        (VOICE / "LICENSE.txt").write_bytes(speaker.licence)
        for done, sentence in enumerate(missing, 1):
            (VOICE / clips[sentence]).write_bytes(as_mp3(speaker.say(*script_of(sentence))))
            print(f"{done}/{len(missing)}", sentence, "".join(script_of(sentence)), sep="\t", flush=True)
    index = json.dumps(clips, ensure_ascii=False, indent=0, separators=(",", ":"))
    (VOICE / "clips.json").write_text(index + "\n", encoding="utf-8")
    for file in VOICE.glob("*.mp3"):
        if file.name not in clips.values():
            file.unlink()


if __name__ == "__main__":
    main()
