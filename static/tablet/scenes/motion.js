// A timeline of movements. They change only transforms and opacity, over a screen that is already up to date.

import { effect, isCalm } from "../sound.js";

/** @typedef {{x: number, y: number}} Point */
/**
 * `draw` gets the share of `ms` that has passed, and 0 before `at`. `tidy` leaves things as if it had never run.
 * @typedef {{at: number, ms: number, draw: (share: number) => void, tidy: () => void, sound?: string}} Movement
 */

export const mayMove = () => !isCalm() && !window.matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {number} share */
export const eased = (share) => share * share * (3 - 2 * share);

/** A point on a leap that rises by `lift`. @type {(from: Point, to: Point, share: number, lift: number) => Point} */
export const leap = (from, to, share, lift) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share - lift * 4 * share * (1 - share),
});

/** @param {Point} by */
export const shifted = ({ x, y }) => `translate3d(${x}px, ${y}px, 0)`;

/**
 * Moves an element of the page, and gives it back unchanged.
 * @type {(element: HTMLElement, at: number, ms: number, pose: (share: number) => string) => Movement}
 */
export const posing = (element, at, ms, pose) => ({
  at,
  ms,
  draw: (share) => void (element.style.transform = pose(share)),
  tidy: () => void (element.style.transform = ""),
});

/** A sound at some time. @type {(sound: string, at: number) => Movement} */
export const sounding = (sound, at) => ({ at, ms: 0, draw() {}, tidy() {}, sound });

/** @param {Movement[]} movements */
export const lengthOf = (movements) => Math.max(0, ...movements.map(({ at, ms }) => at + ms));

/**
 * Runs them, faster if they would outlast `withinMs`. Each one's sound comes at its end.
 * Gives how long that takes, and the function that ends it at once.
 * @param {Movement[]} movements
 * @param {number} withinMs
 * @param {boolean} audible
 */
export function run(movements, withinMs, audible) {
  const speed = Math.max(1, lengthOf(movements) / withinMs);
  const began = performance.now();
  let left = movements;
  let frame = 0;

  function advance() {
    const now = (performance.now() - began) * speed;
    left = left.filter(({ at, ms, draw, tidy, sound }) => {
      if (now < at + ms) {
        draw(now > at ? (now - at) / ms : 0);
        return true;
      }
      tidy();
      if (sound && audible) effect(sound);
      return false;
    });
    if (left.length) frame = requestAnimationFrame(advance);
  }

  function stop() {
    cancelAnimationFrame(frame);
    left.forEach(({ tidy }) => tidy());
    left = [];
  }

  advance();
  return { ms: lengthOf(movements) / speed, stop };
}

/**
 * Finds things around `layer`, and measures them in its own pixels, even if the whole is drawn to scale.
 * @param {HTMLElement} layer
 */
export function surveyOf(layer) {
  const root = /** @type {HTMLElement} */ (layer.parentElement);
  const frame = layer.getBoundingClientRect();
  const scale = frame.width / layer.offsetWidth || 1;
  return {
    layer,
    /** @param {string} selector */
    all: (selector) => /** @type {HTMLElement[]} */ (Array.from(root.querySelectorAll(selector))),
    /** Its middle, its top and its width. @param {Element} element */
    spot(element) {
      const { left, top, width, height } = element.getBoundingClientRect();
      const [x, y] = [left + width / 2 - frame.left, top + height / 2 - frame.top];
      return { x: x / scale, y: y / scale, top: (top - frame.top) / scale, width: width / scale };
    },
  };
}

/** @typedef {ReturnType<typeof surveyOf>} Survey */
