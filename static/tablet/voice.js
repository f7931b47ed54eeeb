// One sentence at a time. News is heard to its end; an instruction is dropped as soon as it is out of date.

import { play } from "./sound.js";

const NEWS_WAITING = 2;

let queue = [];
let speaking = null;

function next() {
  speaking = queue.shift() || null;
  if (!speaking) return;
  if (speaking.onStart) speaking.onStart();
  speaking.stop = play(speaking.say, next);
}

function drop(unwanted) {
  queue = queue.filter((item) => !unwanted(item));
  if (speaking && unwanted(speaking)) {
    speaking.stop();
    next();
  }
}

export function tell(say) {
  const stale = queue.filter((item) => item.news).slice(0, -NEWS_WAITING);
  queue = [...queue.filter((item) => !stale.includes(item)), { say, news: true }];
  if (!speaking) next();
}

/** Say these `{say, onStart}` in place of any earlier instruction. */
export function instruct(items) {
  drop((item) => !item.news);
  queue.push(...items.map((item) => ({ ...item })));
  if (!speaking) next();
}

export function hush() {
  drop(() => true);
}
