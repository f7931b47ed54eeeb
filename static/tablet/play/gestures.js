// What can be touched at each point of a task, and what a touch does. No drawing, and no rule of any game.

import { range } from "../geometry.js";
import { enter, gestureOf, isOpenIn, NOTHING_ENTERED, realRolls, throwOf } from "./throwing.js";

export const FRESH = { picked: [], taken: [], ...NOTHING_ENTERED, lifted: false, touched: false };

/** What the child starts from. At the last step of help, the answer is already set out. */
export function startOf(task) {
  if (!task.solution) return FRESH;
  const tokens = task.layout === "heap" ? Number(task.solution.tap.slice(5)) : 0;
  return { ...FRESH, picked: task.solution.picks || [], taken: range(tokens) };
}

export function isOpen(task, doing, key) {
  const thrown = throwOf(task, doing);
  if (thrown) return isOpenIn(thrown, key);
  if (task.layout === "heap") {
    if (key === "done") return doing.taken.length > 0;
    return !task.solution && (key.startsWith("token:") || (key === "bowl" && doing.taken.length > 0));
  }
  if (task.picks.includes(key)) return !task.solution;
  const enough = doing.picked.length >= Math.max(1, task.least);
  return task.taps.includes(key) || (enough && task.confirms.includes(key));
}

/** Gives `{doing}`, the new state, or `{answer}`, the gesture to send. */
export function press(task, doing, key) {
  const now = (changes) => ({ doing: { ...doing, touched: true, ...changes } });
  const answer = (tap) => ({ answer: { tap, picks: task.confirms.includes(tap) ? doing.picked : [] } });
  const thrown = throwOf(task, doing);
  if (thrown) return key === "done" ? { answer: gestureOf(thrown) } : now(enter(thrown, key));
  if (task.layout === "heap") {
    if (key === "done") return answer(`take:${doing.taken.length}`);
    const token = Number(key.slice(6));
    return now({ taken: key === "bowl" ? doing.taken.slice(0, -1) : [...doing.taken.filter((each) => each !== token), token] });
  }
  if (doing.picked.includes(key)) return now({ picked: doing.picked.filter((each) => each !== key) });
  if (task.picks.includes(key)) return now({ picked: [...doing.picked, key].slice(-task.most) });
  return realRolls(task).some((roll) => roll.key === key) ? now({ rolling: key }) : answer(key);
}

/** Where the hand goes: on a key when there is only one thing to do, and otherwise over a zone. */
export function guidance(task, doing) {
  if (task.solution) return { pointed: task.layout === "heap" ? "done" : task.solution.tap };
  if (task.help.length > 0) return {};
  const thrown = throwOf(task, doing);
  if (thrown) return thrown.complete ? { pointed: "done" } : thrown.faces.some(Boolean) ? {} : { zone: "tray" };
  if (task.taps.length === 1 && !task.picks.length && task.layout !== "heap") return { pointed: task.taps[0] };
  if (doing.touched) return {};
  const inTray = task.usesHand || (task.buttons.length > 0 && !task.picks.length && !["rows", "strip"].includes(task.layout));
  return { zone: inTray ? "tray" : "felt" };
}
