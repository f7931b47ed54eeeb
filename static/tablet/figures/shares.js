// A heap to share, above a plate for each one who gets a share.

import { box, grid, range, scatter } from "../geometry.js";
import { html } from "../ui.js";
import { Owner } from "./owner.js";
import { Thing } from "./things.js";

const LARGEST_THING = 56;
const WIDEST_SHARE = 220;

/**
 * The first `lit` things have been dealt, one to each plate in turn.
 * @param {{figure: {n: number, text?: string, seed?: number, parts: number[], seats?: number[]}, width: number, height: number, lit?: number}} props
 */
export function Shares({ figure, width, height, lit = 0 }) {
  const { n: count, text: kind, seed, parts, seats = [] } = figure;
  const among = parts.length;
  const dealt = among * parts[0];
  // In columns, what cannot be shared has a column of its own, with no plate.
  const columns = among + (!seed && dealt < count ? 1 : 0);
  const pitch = Math.min(WIDEST_SHARE, width / columns);
  const left = (width - pitch * columns) / 2;
  const owner = Math.min(72, height * 0.17);
  const plate = Math.min(pitch - 10, height * 0.36);
  const plateTop = height - owner - plate - 4;
  const room = plateTop - 14;
  const centre = (/** @type {number} */ column) => left + (column + 0.5) * pitch;

  const inColumns = (/** @type {number} */ index) => {
    const [column, row] = index < dealt ? [index % among, Math.floor(index / among)] : [among, index - dealt];
    const size = Math.min(LARGEST_THING, room / Math.max(parts[0], count - dealt) - 3);
    return { x: centre(column) - size / 2, y: room - (row + 1) * (size + 3), width: size, height: size };
  };
  const wide = Math.min(width, room * 2.6);
  const heap = seed
    ? scatter(count, wide, room, seed, { largest: LARGEST_THING }).map((cell) => ({ ...cell, x: cell.x + (width - wide) / 2 }))
    : range(count).map(inColumns);
  const inner = plate * 0.68;
  const onPlate = grid(parts[0], inner, inner, { gap: 3, largest: heap[0].width });

  return html`${parts.map(
      (_share, column) => html`<span class="plate" style=${box({ x: centre(column) - plate / 2, y: plateTop, width: plate, height: plate })}></span>
        <${Owner} seat=${seats[column]} x=${centre(column) - owner / 2} y=${height - owner} size=${owner} />`,
    )}
    ${heap.map((cell, index) => {
      const spot = index < lit && onPlate[Math.floor(index / among)];
      const place = spot ? { ...spot, x: centre(index % among) - inner / 2 + spot.x, y: plateTop + (plate - inner) / 2 + spot.y } : cell;
      return html`<span key=${index} class="dealt" style=${box(place)}><${Thing} kind=${kind} /></span>`;
    })}`;
}
