// The voice at the board: it calls the child, reads the instruction, and counts with the class when asked.

import { useKeyed } from "../tablet/play/keyed.js";
import { SENTENCES } from "../tablet/sentences.js";
import { useLayoutEffect, useRef } from "../tablet/ui.js";
import { hush, instruct } from "../tablet/voice.js";

/**
 * @param {import("./page.js").Play} play
 * @param {import("./page.js").Pupil | undefined} child
 * @param {boolean} voice Whether instructions are read. What she asks for is always said.
 */
export function useSpeaking(play, child, voice) {
  const [beat, setBeat] = useKeyed(play.moment, /** @type {import("./page.js").Beat | null} */ (null));
  const called = useRef(child);
  const say = (/** @type {string[]} */ sentences) => instruct(sentences.map((each) => ({ say: each })));

  useLayoutEffect(() => {
    const isNew = child && (!called.current || called.current.id !== child.id);
    called.current = child;
    setBeat(null);
    if (voice) say([...(isNew ? [SENTENCES.turn[child.picture]] : []), ...play.words.say]);
    return hush;
  }, [play.moment, play.child, play.words.say.join(), voice]);

  function count() {
    hush();
    if (play.lesson) instruct(play.lesson.help.map((each) => ({ say: each.say, onStart: () => setBeat(each) })));
  }

  function repeat() {
    setBeat(null);
    say(play.words.say);
  }

  return { beat, count, repeat };
}
