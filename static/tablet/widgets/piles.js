// Each player's tokens on a mat.

import { Tokens } from "../figures/things.js";
import { box, grid } from "../geometry.js";
import { Portrait } from "../scene.js";
import { html, seatColour } from "../ui.js";

export function Mat({ seat, tokens, place }) {
  const side = Math.min(84, place.width * 0.24, place.height - 12);
  const area = { x: side + 16, y: 9, width: place.width - side - 28, height: place.height - 18 };
  return html`<div class="mat" data-pile=${seat} style=${{ ...box(place), "--seat": seatColour(seat) }}>
    <${Portrait} seat=${seat} style=${box({ x: 9, y: (place.height - side) / 2, width: side, height: side })} />
    <div style=${box(area)}><${Tokens} count=${tokens} ...${area} /></div>
  </div>`;
}

export function Piles({ widget, width, height }) {
  const places = grid(widget.piles.length, width, height, { ratio: 2.1, gap: 12, largest: 440 });
  return widget.piles.map((pile, index) => html`<${Mat} place=${places[index]} ...${pile} />`);
}
