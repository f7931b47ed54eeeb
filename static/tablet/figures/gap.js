// Two rows, one thing under the other: the lower has a few more than the upper, or a few fewer.

import { box, range } from "../geometry.js";
import { html } from "../ui.js";
import { Numeral } from "./die.js";
import { Owner } from "./owner.js";
import { Thing } from "./things.js";

const GAP = 14;

/**
 * A lid hides as much of the lower row as the two have in common. `lit` counts along the lower row.
 * @param {{figure: {n: number, text?: string, covered?: boolean, parts: number[], seats?: number[]}, width: number, height: number, lit?: number}} props
 */
export function Gap({ figure, width, height, lit = 0 }) {
  const { n: longest, text: kind, covered, parts, seats } = figure;
  const [known, wanted] = parts;
  const tall = Math.min(120, (height - GAP) / 2);
  const owner = seats ? Math.min(72, width * 0.11) : 0;
  const margin = GAP + (seats ? owner + GAP : 0);
  const pitch = Math.min(tall * 0.7, (width - margin - GAP) / longest);
  const wide = margin + pitch * longest + GAP;
  const size = pitch * 0.84;
  const cell = (/** @type {number} */ index) => box({ x: margin + index * pitch + (pitch - size) / 2, y: (tall - size) / 2, width: size, height: size });
  const hidden = covered ? Math.min(known, wanted) : 0;
  const lid = { x: margin, y: tall * 0.12, width: hidden * pitch, height: tall * 0.76 };

  const upper = range(known).map((index) => html`<${Thing} kind=${kind} style=${cell(index)} />`);
  const lower = html`${range(longest - hidden, hidden).map(
      (index) => html`<${Thing} kind=${kind} style=${cell(index)} lit=${index < lit} empty=${index >= wanted} />`,
    )}
    ${covered && html`<svg class="lid" style=${box(lid)} viewBox="0 0 100 100" role="img" aria-label="Caché"><${Numeral} number="?" /></svg>`}`;
  return [upper, lower].map(
    (things, row) => html`<div class="shelf" style=${box({ x: (width - wide) / 2, y: (height + GAP) / 2 + (row - 1) * (tall + GAP), width: wide, height: tall })}>
      ${seats && html`<${Owner} seat=${seats[row]} x=${GAP} y=${(tall - owner) / 2} size=${owner} />`}${things}
    </div>`,
  );
}
