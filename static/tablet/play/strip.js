// The strip that a question brings with it: numbered cells with one pawn, or a line of pawns up to a flag.

import { Icon } from "../figures/icons.js";
import { Owner } from "../figures/owner.js";
import { box, clamp } from "../geometry.js";
import { Target, useScene } from "../scene.js";
import { html } from "../ui.js";

const WIDEST_CELL = 104;
// The flag takes less room than a place.
const FLAG = 0.8;

/** @typedef {{key: string, label: string, seat?: number, figure: {style: string, n?: number, text?: string}}} Place */

/** @param {{width: number, height: number}} props */
export function Strip({ width, height }) {
  const { task, lit } = /** @type {{task: {buttons: Place[]}, lit: Record<string, number>}} */ (useScene());
  const places = task.buttons.filter(({ figure }) => figure.style === "place");
  const flag = task.buttons.find(({ figure }) => figure.style === "icon");
  const length = places.length + (flag ? FLAG : 0);
  const pitch = Math.min(WIDEST_CELL, width / length);
  const left = (width - pitch * length) / 2;
  const tall = clamp(pitch * 1.1, 56, height / 2 - 8);
  const pawn = Math.min(pitch - 4, tall);
  const top = (height - tall - pawn) / 2;
  const from = places.findIndex(({ figure }) => figure.text);

  /** The hop that ends on a place, going away from the pawn. */
  const hop = (/** @type {Place} */ { key }, /** @type {number} */ index) => {
    if (!lit[key]) return null;
    const [start, end] = [index + (index > from ? -1 : 1), index].map((each) => left + (each + 0.5) * pitch);
    return html`<path class="hop" d="M${start} ${top + pawn - 4}Q${(start + end) / 2} ${top - pawn * 0.1} ${end} ${top + pawn - 4}" />`;
  };

  const way = { x: left - 4, y: top + pawn - (flag ? 4 : 8), width: pitch * length + 8, height: flag ? 18 : tall + 26 };
  return html`<span class="pathway" style=${box(way)}></span>
    <svg class="overlay" width=${width} height=${height} aria-hidden="true">${places.map(hop)}</svg>
    ${places.map(({ key, label, seat, figure }, index) => {
      const cell = { x: 0, y: pawn + 3, width: pitch - 2, height: flag ? Math.min(pitch - 2, tall) : tall };
      const whole = { x: left + index * pitch + 1, y: top, width: cell.width, height: figure.n ? cell.y + tall : pawn * 1.25 };
      return html`<${Target} key=${key} name=${key} label=${label} class=${index === from && !flag ? "place place--origin" : "place"} style=${box(whole)}>
        ${figure.text === "arrived" &&
        html`<svg class="trail" style=${box({ x: -pawn * 0.55, y: 0, width: pawn * 0.7, height: pawn })} viewBox="0 0 70 100" aria-hidden="true">
          <path class="stroke" d="M28 34H56M8 56H52M24 78H48" />
        </svg>`}
        ${figure.text && html`<${Owner} seat=${seat} x=${(cell.width - pawn) / 2} y=${0} size=${pawn} />`}
        ${figure.n && html`<span class=${flag ? "cell cell--rank" : "cell"} style=${{ ...box(cell), fontSize: pitch * 0.52 }}>${figure.n}</span>`}
      <//>`;
    })}
    ${flag &&
    html`<${Target} name=${flag.key} class="shown finish-flag" style=${box({ x: left + places.length * pitch + 2, y: top + pawn - pitch * FLAG + 2, width: pitch * FLAG - 2, height: pitch * FLAG - 2 })}>
      <${Icon} name=${flag.figure.text} />
    <//>`}`;
}
