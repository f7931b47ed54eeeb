// One child's line, which unfolds into what the teacher can do for them.

import { classes, html, iconUrl, pictureUrl, seatColour, useState } from "../tablet/ui.js";
import { Buttons } from "./buttons.js";
import { WORDS } from "./words.js";

export function Seat({ seat, position, won, tables, order }) {
  const [open, setOpen] = useState(false);
  const { controls = [], notes = [] } = seat;
  const give = (action, fields) => (setOpen(false), order(action, { seat: seat.id, ...fields }));
  const moveTo = (label, fields) => html`<button class="button button--small" onClick=${() => give("move", fields)}>${label}</button>`;
  const line = html`<span class="pupil"><img src=${pictureUrl(seat.picture)} alt="" />${seat.name}</span>
    ${won && html`<img class="seat__crown" src=${iconUrl("crown")} alt=${WORDS.won} />`}
    ${seat.awaited && html`<span class="seat__turn">${WORDS.awaited}</span>`}
    <span class="seat__status">${[seat.status, ...notes].join(" · ")}</span>`;
  const kind = classes("seat", { "seat--alert": seat.alert, "seat--absent": seat.absent, "seat--awaited": seat.awaited, "seat--open": open });

  return html`<li class=${kind} style=${{ "--seat": seatColour(position) }} data-seat=${seat.id}>
    ${controls.length
      ? html`<button class="seat__line" aria-expanded=${String(open)} onClick=${() => setOpen(!open)}>${line}</button>`
      : html`<div class="seat__line">${line}</div>`}
    <${Buttons} small controls=${controls.filter((control) => control.urgent)} order=${give} />
    ${open &&
    html`<div class="seat__menu">
      <div><${Buttons} small controls=${controls.filter((control) => !control.urgent)} order=${give} /></div>
      <div role="group" aria-label=${WORDS.moveTo}>
        <span class="small">${WORDS.moveTo}</span>
        ${tables.map((table) => moveTo(table.title, { table: table.id }))}${moveTo(WORDS.newTable, {})}
      </div>
    </div>`}
  </li>`;
}
