// What can be touched at each point of a task, and what a touch does. No drawing, and no rule of any game.

import { range } from "../geometry.js";

export const FRESH = { picked: [], taken: [], rolling: null, faces: [], lifted: false, touched: false };

const UNDO = { key: "undo", label: "Recommencer", figure: { style: "icon", text: "back" } };

/** What the child starts from. At the last step of help, the answer is already set out. */
export function startOf(task) {
  if (!task.solution) return FRESH;
  const tokens = task.layout === "heap" ? Number(task.solution.tap.slice(5)) : 0;
  return { ...FRESH, picked: task.solution.picks || [], taken: range(tokens) };
}

const rollButton = (task, key) => task.buttons.find((button) => button.key === key && button.figure.style === "roll");

/** The roll whose real faces are being asked for: the one chosen, or the only thing to do. */
function realRoll(task, doing) {
  const alone = task.buttons.length === 1 && !task.picks.length && task.taps.length === 1;
  return task.real_faces ? rollButton(task, doing.rolling || (alone && task.taps[0])) : undefined;
}

/** How many dice a roll button throws, once some are kept. */
const diceToThrow = (button, doing) => button.figure.n - doing.picked.filter((key) => key.startsWith("die:")).length;

export function buttonsOf(task, doing) {
  if (!realRoll(task, doing)) return task.buttons;
  const faces = range(task.real_faces, 1).map((n) => ({ key: `face:${n}`, label: `J’ai fait ${n}`, figure: { style: "die", n } }));
  return doing.faces.length || doing.rolling ? [...faces, UNDO] : faces;
}

export function isOpen(task, doing, key) {
  if (realRoll(task, doing)) return key.startsWith("face:") || key === UNDO.key;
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
  const answer = (tap, more = []) => ({ answer: { tap, picks: [...(task.confirms.includes(tap) ? doing.picked : []), ...more] } });
  const roll = realRoll(task, doing);
  if (roll) {
    if (key === UNDO.key) return now({ faces: [], rolling: null });
    const faces = [...doing.faces, Number(key.slice(5))];
    if (faces.length < diceToThrow(roll, doing)) return now({ faces });
    return answer(roll.key, faces.map((face, index) => `face:${index}:${face}`));
  }
  if (task.layout === "heap") {
    if (key === "done") return answer(`take:${doing.taken.length}`);
    const token = Number(key.slice(6));
    return now({ taken: key === "bowl" ? doing.taken.slice(0, -1) : [...doing.taken.filter((each) => each !== token), token] });
  }
  if (doing.picked.includes(key)) return now({ picked: doing.picked.filter((each) => each !== key) });
  if (task.picks.includes(key)) return now({ picked: [...doing.picked, key].slice(-task.most) });
  return task.real_faces && rollButton(task, key) ? now({ rolling: key }) : answer(key);
}

/** Where the hand goes: on a key when there is only one thing to do, and otherwise over a zone. */
export function guidance(task, doing) {
  if (task.solution) return { pointed: task.layout === "heap" ? "done" : task.solution.tap };
  if (task.help.length > 0) return {};
  if (realRoll(task, doing)) return doing.touched ? {} : { zone: "tray" };
  if (task.taps.length === 1 && !task.picks.length && task.layout !== "heap") return { pointed: task.taps[0] };
  if (doing.touched) return {};
  const inTray = task.usesHand || (task.buttons.length > 0 && !task.picks.length && task.layout !== "rows");
  return { zone: inTray ? "tray" : "felt" };
}
