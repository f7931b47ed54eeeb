// A task while the child does it: their touches so far, the voice, the help, and the gentle reminders.

import { SENTENCES } from "../sentences.js";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "../ui.js";
import { hush, instruct } from "../voice.js";
import { buttonsOf, guidance, isOpen, press, startOf } from "./gestures.js";
import { wholeTask } from "./task.js";

const COVER_MS = 3500;
const REMINDERS_MS = [20000, 40000];
const BUSY_EVERY_MS = 12000;

/** State that starts afresh whenever `key` changes, with no render in between that shows the old one. */
function useKeyed(key, initial) {
  const [held, hold] = useState({ key });
  return [held.key === key && "value" in held ? held.value : initial, (value) => hold({ key, value })];
}

/**
 * `offered` is the snapshot's, and `called` a sentence to say first, when the turn has just come.
 * Gives the scene's part of it, and `turn` for the felt and the tray.
 */
export function useTurn({ offered, board, called, table, send }) {
  const key = offered ? `${offered.id}.${offered.attempt}` : "";
  const task = useMemo(() => (offered ? wholeTask(offered.task, board) : null), [key]);
  const [doing, setDoing] = useKeyed(key, useMemo(() => task && startOf(task), [key]));
  const [beat, setBeat] = useKeyed(key, null);
  const [repeats, setRepeats] = useKeyed(key, 0);
  const [timedOut, setTimedOut] = useKeyed(`${key}/${repeats}`, false);
  const curtain = Boolean(task && offered.curtain && !offered.attempt && !doing.lifted);
  const clock = useRef({ shownAt: 0, busyAt: 0 }).current;

  function speak(...before) {
    const plain = (say) => ({ say });
    const help = task.help.map((each) => ({ say: each.say, onStart: () => setBeat(each) }));
    instruct([...before.filter(Boolean).map(plain), ...(curtain ? [plain(SENTENCES.curtain)] : [...task.say.map(plain), ...help])]);
  }

  useLayoutEffect(() => {
    clock.shownAt = clock.busyAt = Date.now();
    if (task) speak(doing.lifted ? "" : called);
    return () => instruct([]);
  }, [key, curtain]);

  useEffect(() => {
    if (!task || offered.watching) return undefined;
    const timers = REMINDERS_MS.map((delay) => setTimeout(() => speak(SENTENCES.reminder), delay));
    return () => timers.forEach(clearTimeout);
  }, [key, doing]);

  useEffect(() => {
    const timer = setTimeout(() => setTimedOut(true), COVER_MS);
    return () => clearTimeout(timer);
  }, [key, repeats]);

  if (!task) return { scene: {}, turn: {} };

  function onPress(name) {
    const done = curtain ? { doing: { ...doing, lifted: true } } : press(task, doing, name);
    if (done.doing) {
      setDoing(done.doing);
      return;
    }
    const ms = Date.now() - clock.shownAt;
    send({ type: "tap", table, seat: task.seat, task: offered.id, attempt: offered.attempt, ms, ...done.answer });
  }

  /** Any touch shows that the child is there. */
  function stillHere() {
    if (offered.watching || Date.now() - clock.busyAt < BUSY_EVERY_MS) return;
    clock.busyAt = Date.now();
    send({ type: "busy", table });
  }

  function repeat() {
    hush();
    setRepeats(repeats + 1);
    speak();
  }

  const { pointed = null, zone } = curtain ? { pointed: "curtain" } : guidance(task, doing);
  return {
    scene: {
      task,
      pointed,
      lit: (beat && beat.lit) || {},
      picked: doing.picked,
      isOpen: (name) => (curtain ? name === "curtain" : isOpen(task, doing, name)),
      press: onPress,
    },
    turn: {
      key,
      zone,
      curtain,
      repeat,
      stillHere,
      live: true,
      taken: doing.taken,
      faces: doing.faces,
      buttons: buttonsOf(task, doing),
      // Tokens are taken with the model out of sight, but a child may look for as long as they need first.
      covering: task.layout === "heap" ? doing.taken.length > 0 : timedOut,
      caption: curtain ? SENTENCES.curtain : beat ? beat.say : task.say.join(" "),
    },
  };
}
