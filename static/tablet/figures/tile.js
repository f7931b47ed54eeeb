// A domino, lying or standing.

import { html } from "../ui.js";
import { Pips } from "./pips.js";

export const tileKey = (tile) => `tile:${Math.min(...tile)}-${Math.max(...tile)}`;

/** The first half is on the left, or on top. `lit` has an entry for each half: see `STILL.lit`. */
export function Tile({ tile, standing, lit = [], seed = 0 }) {
  const [width, height] = standing ? [100, 200] : [200, 100];
  const half = (index) => html`<g transform="translate(${standing ? [0, index * 98] : [index * 98 + 1, -2]})">
    ${lit[index] !== undefined && html`<rect class="half-lit" x="7" y="7" width="86" height="86" rx="10" />`}
    <${Pips} count=${tile[index]} lit=${lit[index]} seed=${seed && seed + 7 * tile[0] + 53 * tile[1] + index} />
  </g>`;
  return html`<svg class="figure" viewBox="0 0 ${width} ${height}" role="img" aria-label="Domino ${tile.join("-")}">
    <rect class="slab-side" x="2" y="6" width=${width - 4} height=${height - 7} rx="13" />
    <rect class="slab" x="2" y="1" width=${width - 4} height=${height - 7} rx="13" />
    <path class="tile-bar" d=${standing ? "M14 99H86" : "M100 12V84"} />
    ${half(0)}${half(1)}
  </svg>`;
}
