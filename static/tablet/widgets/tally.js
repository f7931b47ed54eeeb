// A row of places for each player, filled with a small die for each one rolled.

import { Die } from "../figures/die.js";
import { Icon } from "../figures/icons.js";
import { box, grid } from "../geometry.js";
import { html } from "../ui.js";
import { besidePicture, cards, Posts, SeatCard } from "./seating.js";

const MOST_PLACES = 100;

function Places({ count, goal, star, width, height }) {
  if (goal > MOST_PLACES) return html`<span class="many" style=${{ fontSize: height * 0.5 }}>${count} / ${goal}</span>`;
  return grid(goal, width, height, { gap: goal > 10 ? 2 : 6, largest: 84 }).map((cell, index) => {
    if (index < count) return html`<span key="die${index}" class="tally__die" style=${box(cell)}><${Die} face=${1} /></span>`;
    const icon = index + 1 === goal ? "flag" : index + 1 === star ? "star" : "";
    return html`<span key=${index} class="tally__place" style=${box(cell)}>${icon && html`<${Icon} name=${icon} />`}</span>`;
  });
}

export function Tally({ widget, width, height }) {
  const { counts, goal, focus, stars = [] } = widget;
  const places = cards(counts.length, width, height, goal > 10 ? 170 : 112);
  const signs = places.map((place, seat) => {
    const [, area] = besidePicture(place);
    const [, star] = stars.find(([owner]) => owner === seat) || [];
    return html`<${SeatCard} seat=${seat} place=${place} focused=${seat === focus}>
      <div style=${box(area)}><${Places} count=${counts[seat]} goal=${goal} star=${star} ...${area} /></div>
    <//>`;
  });
  return html`<${Posts} places=${places} height=${height} />${signs}`;
}
