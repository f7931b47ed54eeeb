// How the character takes what happens. It is never cross, and never reacts to a wrong answer.

import { posing } from "./motion.js";

const REACTION_MS = 700;

/** @type {(share: number, times: number) => number} */
const swing = (share, times) => Math.sin(share * times * Math.PI);

/** @type {Record<string, (share: number) => string>} */
const POSES = {
  watch: (share) => `rotate(${swing(share, 1) * 7}deg)`,
  cheer: (share) => `translateY(${-Math.abs(swing(share, 2)) * 13}%) scaleY(${1 + swing(share, 4) * 0.04})`,
  wobble: (share) => `rotate(${swing(share, 4) * 8 * (1 - share)}deg)`,
};

const GOOD_NEWS = ["thumb", "star", "party", "gift", "flag", "trophy", "crown"];

/** @param {{type: string, icon?: string}} fact */
function poseFor({ type, icon }) {
  if (type === "announced") return icon && !GOOD_NEWS.includes(icon) ? "wobble" : "cheer";
  if (["gained", "collected", "moved", "sought", "found"].includes(type)) return "cheer";
  return ["rolled", "paid", "placed", "drew"].includes(type) ? "watch" : "";
}

/**
 * @param {import("./motion.js").Survey} survey
 * @param {{type: string, icon?: string}[]} facts
 */
export function reaction({ all }, facts) {
  const pose = facts.map(poseFor).filter(Boolean).pop();
  return pose ? all(".character img").map((character) => posing(character, 0, REACTION_MS, POSES[pose])) : [];
}
