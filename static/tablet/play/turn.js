// A task while the child does it: their touches so far, the voice, the help, and the gentle reminders.

import { SENTENCES } from "../sentences.js";
import { useEffect, useLayoutEffect, useMemo, useRef } from "../ui.js";
import { hush, instruct } from "../voice.js";
import { guidance, isOpen, press, startOf } from "./gestures.js";
import { useKeyed } from "./keyed.js";
import { wholeTask } from "./task.js";
import { gestureOf, throwOf } from "./throwing.js";
import { useWrongTaps } from "./wrong-taps.js";

const COVER_MS = 3500;
const REMINDERS_MS = [20000, 40000];
const BUSY_EVERY_MS = 12000;
const TOGETHER_MS = 2800;
// The wrong tries after which help leaves fewer choices.
const NARROWED = 2;

function instruction(task, curtain, thrown) {
  if (curtain) return [SENTENCES.curtain];
  if (thrown) return [thrown.complete ? SENTENCES.confirm : SENTENCES.throw];
  return task.say;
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
  const thrown = task && throwOf(task, doing);
  const says = task ? instruction(task, curtain, thrown) : [];

  function speak(...before) {
    const plain = (say) => ({ say });
    const help = task.help.map((each) => ({ say: each.say, onStart: () => setBeat(each) }));
    instruct([...[...before.filter(Boolean), ...says].map(plain), ...help]);
  }

  function answer(gesture) {
    const ms = Date.now() - clock.shownAt;
    send({ type: "tap", table, seat: task.seat, task: offered.id, attempt: offered.attempt, ms, ...gesture });
  }

  const lift = () => setDoing({ ...doing, lifted: true });
  const carryOn = () => answer(thrown && thrown.complete ? gestureOf(thrown) : { tap: "stuck" });
  const isWork = useWrongTaps({ offered, task, dice: board.dice, curtain, onStuck: curtain ? lift : carryOn });

  useLayoutEffect(() => {
    clock.shownAt = clock.busyAt = Date.now();
  }, [key, curtain]);

  useLayoutEffect(() => {
    if (task) speak(doing.lifted || doing.touched ? "" : called);
    return () => instruct([]);
  }, [key, says.join()]);

  useEffect(() => {
    const timer = task && task.together ? setTimeout(() => answer(task.solution), TOGETHER_MS) : null;
    return () => clearTimeout(timer);
  }, [key]);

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
    const done = press(task, doing, name);
    if (done.doing) setDoing(done.doing);
    else answer(done.answer);
  }

  function stillHere() {
    if (offered.watching) return;
    clock.busyAt = Date.now();
    send({ type: "busy", table });
  }

  /** Only work keeps the robot away. */
  function onTap({ target }) {
    if (!target.closest(":disabled") && isWork(target) && Date.now() - clock.busyAt >= BUSY_EVERY_MS) stillHere();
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
      press: curtain ? lift : onPress,
    },
    turn: {
      key,
      zone,
      curtain,
      repeat,
      onTap,
      thrown,
      // It changes whenever other things to touch take the place of these.
      moment: [key, curtain, doing.rolling].join(),
      together: task.together,
      narrowed: offered.attempt >= NARROWED && task.taps.some((tap) => tap.startsWith("cell:")),
      live: true,
      taken: doing.taken,
      buttons: (thrown || task).buttons,
      // Tokens are taken with the model out of sight, but a child may look for as long as they need first.
      covering: task.layout === "heap" ? doing.taken.length > 0 : timedOut,
      caption: beat ? beat.say : says.join(" "),
    },
  };
}
