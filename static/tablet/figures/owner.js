// Who a row, a plate or a place belongs to.

import { box } from "../geometry.js";
import { html } from "../ui.js";
import { Counter } from "../widgets/seating.js";

/**
 * A player's picture or, with no `seat`, a plain pawn.
 * @param {{seat?: number, x: number, y: number, size: number}} props
 */
export function Owner({ seat, x, y, size }) {
  const place = { x, y, width: size, height: size };
  if (seat !== undefined) return html`<${Counter} seat=${seat} place=${place} />`;
  return html`<svg class="plain-pawn" style=${box(place)} viewBox="0 0 100 100" aria-hidden="true">
    <path d="M40 40Q38 66 20 82V95H80V82Q62 66 60 40Z" /><circle cx="50" cy="26" r="21" />
  </svg>`;
}
