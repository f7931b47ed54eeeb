// The children of a table, side by side, before a game and after it.

import { box, grid } from "../geometry.js";
import { Name } from "../scene.js";
import { classes, html, iconUrl, pictureUrl, seatColour } from "../ui.js";

/** `mark(child, seat)` may name an icon to put on a child's card. The seats in `crowned` have won. */
export function Company({ snapshot, area, mark, crowned = [] }) {
  const { children = [], seats = [] } = snapshot;
  const cards = grid(children.length, area.width, area.height, { ratio: 0.95, gap: 24, largest: 210 });
  return html`<div style=${box(area)}>
    ${children.map((child, seat) => {
      const icon = mark(child, seat);
      const kind = classes("card", { "card--mine": seats.includes(seat), "card--absent": icon === "hourglass" });
      return html`<div class=${kind} style=${{ ...box(cards[seat]), "--seat": seatColour(seat) }}>
        <img src=${pictureUrl(child.picture)} alt="" /><${Name} child=${child} width=${cards[seat].width * 0.94} size=${cards[seat].width / 7} />
        ${crowned.includes(seat) && html`<img class="card__mark card__mark--crown" src=${iconUrl("crown")} alt="A gagné" />`}
        ${icon && html`<img class="card__mark card__mark--${icon}" src=${iconUrl(icon)} alt="" />`}
      </div>`;
    })}
  </div>`;
}
