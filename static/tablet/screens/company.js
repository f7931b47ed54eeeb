// The children of a table, side by side, before a game and after it.

import { box, grid } from "../geometry.js";
import { classes, html, iconUrl, pictureUrl, seatColour } from "../ui.js";

/** `mark(child, seat)` may name an icon to put on a child's card. */
export function Company({ snapshot, area, mark }) {
  const { children = [], seats = [] } = snapshot;
  const cards = grid(children.length, area.width, area.height, { ratio: 0.95, gap: 24, largest: 210 });
  return html`<div style=${box(area)}>
    ${children.map((child, seat) => {
      const icon = mark(child, seat);
      const fontSize = Math.min(cards[seat].width / 7, (cards[seat].width * 1.45) / child.name.length);
      const kind = classes("card", { "card--mine": seats.includes(seat), "card--absent": icon === "hourglass" });
      return html`<div class=${kind} style=${{ ...box(cards[seat]), fontSize, "--seat": seatColour(seat) }}>
        <img src=${pictureUrl(child.picture)} alt="" /><span class="name">${child.name}</span>
        ${icon && html`<img class="card__mark card__mark--${icon}" src=${iconUrl(icon)} alt="" />`}
      </div>`;
    })}
  </div>`;
}
