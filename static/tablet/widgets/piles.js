// Each player's tokens, in an open chest.

import { Thing, Tokens } from "../figures/things.js";
import { box, grid, range } from "../geometry.js";
import { html, seatColour } from "../ui.js";
import { Counter } from "./seating.js";

const WALL = 13;
const LARGEST_TOKEN = 50;

/** Rows of five from the top left, so that a token stays where it fell. Too many for that are packed closer. */
function Treasure({ tokens, width, height }) {
  const pitch = Math.min(LARGEST_TOKEN, width / 5, height / 2);
  if (Math.ceil(tokens / 5) * pitch > height) return html`<${Tokens} count=${tokens} width=${width} height=${height} largest=${pitch} />`;
  const left = (width - 5 * pitch) / 2 + pitch * 0.04;
  const place = (index) => ({ x: left + (index % 5) * pitch, y: Math.floor(index / 5) * pitch, width: pitch * 0.92, height: pitch * 0.92 });
  return range(tokens).map((index) => html`<${Thing} style=${box(place(index))} />`);
}

export function Chest({ seat, tokens, place }) {
  const lid = Math.min(64, place.height * 0.3);
  const side = Math.min(lid * 1.15, place.width * 0.5);
  const wall = Math.min(WALL, place.width * 0.07);
  const inside = { x: wall + 3, y: wall + 3, width: place.width - 2 * wall - 6, height: place.height - lid - 2 * wall - 6 };
  return html`<div class="chest" data-pile=${seat} style=${{ ...box(place), "--seat": seatColour(seat), "--wall": `${wall}px` }}>
    <span class="chest__lid" style=${box({ x: 4, y: lid * 0.25, width: place.width - 8, height: lid })}></span>
    <div class="chest__box" style=${box({ x: 0, y: lid, width: place.width, height: place.height - lid })}>
      <div style=${box(inside)}><${Treasure} tokens=${tokens} ...${inside} /></div>
    </div>
    <${Counter} seat=${seat} place=${{ x: (place.width - side) / 2, y: lid * 1.15 - side, width: side, height: side }} />
  </div>`;
}

export function Piles({ widget, width, height }) {
  const count = widget.piles.length;
  const ratio = Math.max(0.8, Math.min(1.25, width / count / height));
  const places = grid(count, width, height, { ratio: count > 4 || width < 760 ? 1.25 : ratio, gap: count > 4 ? 10 : 24, largest: 290 });
  return widget.piles.map((pile, index) => html`<${Chest} place=${places[index]} ...${pile} />`);
}

Piles.stage = "top";
Piles.least = 215;
