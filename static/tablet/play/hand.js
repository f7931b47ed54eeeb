// A child's own dominoes, and the stock.

import { Tile, tileKey } from "../figures/tile.js";
import { box, grid, range } from "../geometry.js";
import { Target, useScene } from "../scene.js";
import { html } from "../ui.js";

export const NARROWEST_TILE = 46;
export const COMFORTABLE_TILE = 64;
export const TILE_GAP = 4;

export function Hand({ hand, roomy, width, height }) {
  const { task } = useScene();
  const gap = hand.tiles.length * (COMFORTABLE_TILE + 14) > width ? TILE_GAP : 14;
  const cells = grid(hand.tiles.length, width, height, { ratio: 0.5, gap, largest: roomy ? 120 : 88 });
  return hand.tiles.map(
    (tile, index) => html`<${Target} key=${tileKey(tile)} name=${tileKey(tile)} label="Domino ${tile.join("-")}" class="held" style=${box(cells[index])}>
      <${Tile} tile=${tile} standing seed=${task ? task.rearranged : 0} />
    <//>`,
  );
}

export function Backs({ count }) {
  return html`<svg class="figure" viewBox="0 0 100 100" aria-hidden="true">
    ${range(count).map(
      (index) => html`<rect class="tile-back" x="32" y="14" width="36" height="70" rx="6" transform="rotate(${(index - (count - 1) / 2) * 16} 50 120)" />`,
    )}
  </svg>`;
}

export function Stock({ count, style }) {
  return html`<${Target} name="stock" label="Piocher" class="side" style=${style}><${Backs} count=${Math.min(3, count)} /><//>`;
}
