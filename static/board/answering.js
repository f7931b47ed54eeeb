// A task at the board: what has been touched, what is highlighted, and what "next" and "previous" then do.

import { range } from "../tablet/geometry.js";
import { FRESH, isOpen, press } from "../tablet/play/gestures.js";
import { useKeyed } from "../tablet/play/keyed.js";
import { enter, gestureOf, realRolls, throwOf } from "../tablet/play/throwing.js";
import { LABELS } from "./frame.js";

/**
 * @typedef {import("./page.js").Gesture} Gesture
 * @typedef {import("../tablet/play/throwing.js").Task & {layout: string, exhibit: {covered?: boolean}[], confirms: string[], usesHand: boolean}} Task
 * @typedef {{label: string, run: () => void}} Action
 * @typedef {{picked: string[], taken: number[], rolling: string | null, faces: number[], at: number, covered: boolean, guess?: Gesture | null}} Doing
 * @typedef {{
 *   main?: Action, options?: Gesture[], choose?: (option: Gesture) => void, picked?: string[], taken?: number[],
 *   isOpen: (key: string) => boolean, press: (key: string) => void,
 * }} Mode
 *   Without `main`, one of `options` has to be chosen.
 */

/** @param {Gesture} gesture */
const keysOf = ({ tap, picks = [] }) => [...picks, tap];

/** @type {(one: string[], other: string[]) => boolean} */
const same = (one, other) => one.length === other.length && one.every((key) => other.includes(key));

/**
 * What the class has set out, even if nobody has pressed the green button.
 * @param {Task} task
 * @param {Doing} doing
 * @returns {Gesture | null}
 */
function guessOf(task, { taken, guess }) {
  if (task.layout === "heap") return taken.length ? { tap: `take:${taken.length}` } : null;
  return guess || null;
}

/**
 * @param {Gesture} right
 * @param {Gesture | null} wrong
 */
function marksOf(right, wrong) {
  const mistaken = wrong ? (wrong.picks && wrong.picks.length ? wrong.picks : [wrong.tap]) : [];
  const shown = keysOf(right).filter((key) => key !== "ok");
  return Object.fromEntries([...mistaken.map((key) => [key, "wrong"]), ...shown.map((key) => [key, "right"])]);
}

/**
 * @param {import("./page.js").Play} play
 * @param {Task | null} task
 * @param {import("./page.js").Send} send
 */
export function useAnswering(play, task, send) {
  const { choices, reveal } = play;
  const [doing, setDoing] = useKeyed(play.moment, /** @type {Doing} */ (FRESH));
  const [cursor, setCursor] = useKeyed(`${play.moment} ${doing.rolling} ${doing.faces}`, reveal ? 0 : -1);
  const thrown = task && throwOf(task, doing);
  const make = (/** @type {Gesture} */ gesture) => void send({ type: "play", gesture });

  // The cup comes down when the teacher says, or as soon as the class begins to answer.
  const hasCup = Boolean(task && !reveal && task.exhibit.some(({ covered }) => covered));
  const covering = hasCup && (doing.covered || doing.taken.length > 0 || Boolean(doing.guess));

  /** @type {(task: Task) => Mode} */
  const predicting = (task) => ({
    main:
      hasCup && !covering
        ? { label: LABELS.cover, run: () => setDoing({ ...doing, covered: true }) }
        : { label: LABELS.check, run: () => void send({ type: "reveal", guess: guessOf(task, doing), picks: doing.picked }) },
    picked: doing.guess ? [...keysOf(doing.guess), "done"] : doing.picked,
    isOpen: (key) => isOpen(task, doing, key),
    press(key) {
      const done = press(task, doing, key);
      setDoing("answer" in done ? { ...doing, picked: done.answer.picks, guess: done.answer } : { ...done.doing, guess: null });
    },
  });

  /** @type {() => Mode} */
  const revealed = () => ({
    options: choices,
    choose: make,
    taken: range(choices[0].tap.startsWith("take:") ? Number(choices[0].tap.slice(5)) : 0),
    isOpen: (key) => choices.length > 1 && choices.some((choice) => keysOf(choice).includes(key)),
    press(key) {
      const from = range(choices.length, cursor + 1).map((index) => index % choices.length);
      setCursor(from.filter((index) => keysOf(choices[index]).includes(key))[0]);
    },
  });

  /** @type {(task: Task) => Mode} */
  const moving = (task) => {
    const touch = (/** @type {string} */ key) => {
      const done = press(task, doing, key);
      setCursor(-1);
      return "answer" in done ? make(done.answer) : setDoing(done.doing);
    };
    const byTouch = { picked: doing.picked, isOpen: (/** @type {string} */ key) => isOpen(task, doing, key), press: touch };
    if (thrown && thrown.complete) return { ...byTouch, main: { label: LABELS.confirm, run: () => make(gestureOf(thrown)) } };
    if (thrown) {
      // The teacher has just looked at the chosen face, so the last one needs no second confirming.
      const choose = (/** @type {Gesture} */ { tap }) => {
        const after = throwOf(task, { ...doing, ...enter(thrown, tap) });
        return after && after.complete ? make(gestureOf(after)) : touch(tap);
      };
      return { ...byTouch, options: thrown.buttons.map(({ key }) => ({ tap: key })), choose };
    }
    const set = choices.filter(({ picks = [] }) => picks.length > 0 && same(picks, doing.picked));
    if (set.length === 1 && cursor < 0) return { ...byTouch, main: { label: LABELS.confirm, run: () => make(set[0]) } };
    const isReal = (/** @type {string} */ tap) => realRolls(task).some(({ key }) => key === tap);
    return { ...byTouch, options: choices, choose: (choice) => (isReal(choice.tap) ? touch(choice.tap) : make(choice)) };
  };

  /** @type {() => Mode} */
  const watching = () => ({
    main: {
      label: play.turn && play.view.awaited.length ? LABELS.robotPlays : LABELS.next,
      run: () => void send({ type: "step", to: "next" }),
    },
    isOpen: () => false,
    press: () => {},
  });

  const mode = !task ? watching() : reveal ? revealed() : play.lesson ? predicting(task) : moving(task);
  const { options = [], choose = make } = mode;
  const chosen = options.length === 1 ? options[0] : options[cursor];
  const stops = options.length > 1 ? options.length + Number(play.can_undo) : 0;
  const onUndo = stops > 0 && cursor === options.length;

  function undo() {
    setDoing(FRESH);
    setCursor(reveal ? 0 : -1);
    if (play.can_undo) send({ type: "step", to: "back" });
  }

  const label = reveal ? LABELS.next : chosen && options.length === 1 && chosen.tap.startsWith("roll:") ? LABELS.throw : LABELS.confirm;
  const main = mode.main || (chosen ? { label, run: () => choose(chosen) } : { label: thrown ? LABELS.whichFace : LABELS.suggest, run: () => setCursor(0) });
  const wrong = reveal && reveal.guess && !same(keysOf(reveal.guess), keysOf(choices[0])) ? reveal.guess : null;
  const offered = !reveal && stops > 0 && chosen;

  return {
    main,
    undo,
    onUndo,
    cycles: stops > 0 && cursor >= 0,
    next: onUndo ? undo : main.run,
    /** Where there is a choice, it goes round the options, of which undoing is the last. */
    previous: stops ? () => setCursor((cursor + 1) % stops) : undo,
    thrown,
    covering,
    taken: mode.taken || doing.taken,
    scene: {
      isOpen: mode.isOpen,
      press: mode.press,
      picked: offered ? keysOf(chosen) : mode.picked || [],
      pointed: offered ? chosen.tap : null,
      marks: reveal && chosen ? marksOf(chosen, wrong) : {},
    },
  };
}
