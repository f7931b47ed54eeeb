// Where each player's own part of a board goes: a card each, or one large place beside small ones.

import { box, grid, range } from "../geometry.js";
import { Portrait } from "../scene.js";
import { classes, html, seatColour } from "../ui.js";

const GAP = 10;
const ROOMY_CARD = 66;

/** A player's picture on a white disc, so that a dark one shows on the felt. */
export function Counter({ seat, place, class: kind = "", layer }) {
  const style = { ...box(place), padding: place.width * 0.11, zIndex: layer, "--seat": seatColour(seat) };
  return html`<${Portrait} seat=${seat} class="seat-counter ${kind}" style=${style} />`;
}

/** Wide cards, one under the other, in two columns when one would make them too low. */
export function cards(count, width, height, tallest) {
  const heightIn = (rows) => Math.min(tallest, (height - GAP * (rows - 1)) / rows);
  const columns = heightIn(count) < ROOMY_CARD * Math.min(1, width / 600) ? 2 : 1;
  const rows = Math.ceil(count / columns);
  const [wide, tall] = [(width - GAP * (columns - 1)) / columns, heightIn(rows)];
  const top = (height - rows * tall - GAP * (rows - 1)) / 2;
  return range(count).map((index) => ({
    x: Math.floor(index / rows) * (wide + GAP),
    y: top + (index % rows) * (tall + GAP),
    width: wide,
    height: tall,
  }));
}

/** The size of the picture on a card, and the area that it leaves. */
export function besidePicture({ width, height }) {
  const side = Math.min(height - 12, width * 0.16, 76);
  return [side, { x: side + 16, y: 6, width: width - side - 26, height: height - 12 }];
}

/** A card with its owner's picture on the left. */
export function SeatCard({ seat, place, focused, children }) {
  const [side] = besidePicture(place);
  return html`<div class=${classes("seat-card", { "seat-card--focus": focused })} style=${{ ...box(place), "--seat": seatColour(seat) }}>
    <${Portrait} seat=${seat} style=${box({ x: 8, y: (place.height - side) / 2, width: side, height: side })} />${children}
  </div>`;
}

/** The area for `focus`, and `{seat, place}` for each of the others, from its left; they are `ratio` wide for one high. */
export function spotlight(count, focus, width, height, ratio) {
  const aside = width * (count > 4 ? 0.38 : 0.28);
  const places = grid(count - 1, aside, height, { ratio, gap: 8, largest: 170 });
  const others = places.map((place, index) => ({ seat: (focus + index + 1) % count, place: { ...place, x: place.x + width - aside } }));
  return [{ x: 0, y: 0, width: width - aside - 14, height }, others];
}

/** Another player's drawing, small, with their picture in its corner. */
export function Miniature({ seat, place, children }) {
  const side = Math.min(46, place.height * 0.42);
  return html`<div class="miniature" style=${{ ...box(place), "--seat": seatColour(seat) }}>
    ${children}<${Counter} seat=${seat} place=${{ x: place.width - side - 2, y: place.height - side - 2, width: side, height: side }} />
  </div>`;
}
