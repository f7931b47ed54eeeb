// A staircase whose steps are towers of as many blocks as their number, with the pawns on it.

import { Frame } from "../figures/figure.js";
import { Icon } from "../figures/icons.js";
import { box, clamp, grid, range } from "../geometry.js";
import { useScene } from "../scene.js";
import { html } from "../ui.js";
import { Counter } from "./seating.js";

const square = (x, y, side) => ({ x, y, width: side, height: side });

/** What one player needs next, on a signpost. It steps aside while she is asked about something else. */
function Wanted({ seat, number, x, side, floor }) {
  const { task } = useScene();
  if (task && task.exhibit.length) return null;
  return html`<span class="post" style=${box({ x: x + side / 2 - 7, y: side - 4, width: 14, height: floor - side + 4 })}></span>
  <div class="stairs__wanted" style=${box(square(x, 0, side))}>
    <span key=${number} class="whole">${number ? html`<${Frame} number=${number} />` : html`<${Icon} name="trophy" />`}</span>
    <${Counter} seat=${seat} place=${square(side * 0.8, 0, side * 0.44)} />
  </div>`;
}

function Step({ number, rank, state, x, floor, pitch, rise, label }) {
  const block = (level) => box({ x: x + 1, y: floor - (level + 1) * rise, width: pitch - 2, height: rise - 2 });
  const written = { ...box({ x: x + 1, y: floor + 3, width: pitch - 2, height: label - 3 }), fontSize: Math.min(label * 0.75, pitch * (number > 9 ? 0.58 : 0.72)) };
  return html`<div class="stairs__step stairs__step--${state}">
    ${range(number).map((level) => html`<span class="stairs__block" style=${block(level)}></span>`)}
    <span data-spot=${rank} style=${block(number - 1)}></span>
    <span class="stairs__number" style=${written}><span>${number}</span></span>
  </div>`;
}

export function Stairs({ widget, width, height }) {
  const { steps, pawns, focus, arrived = [], icon } = widget;
  const card = clamp(Math.min(height * 0.3, width * (steps.length > 12 ? 0.12 : 0.15)), 48, 96);
  const end = clamp(width * 0.085, 30, 64);
  const pitch = Math.min(110, (width - card - end - 20) / steps.length);
  const margin = (width - card - end - 20 - pitch * steps.length) / 2;
  const [left, right] = [margin + card + 10, width - margin - end];
  const label = clamp(pitch * 0.8, 26, height * 0.17);
  const floor = height - label;
  const size = clamp(pitch * 0.85, height * 0.12, height * 0.2);
  const rise = Math.min(pitch, (floor - size * 1.5) / Math.max(...steps));
  const on = (done) => range(pawns.length).filter((seat) => pawns[seat] === done);
  const yard = { y: card + 10, height: height - card - 10 - label };
  const waiting = grid(pawns.length, card, yard.height, { gap: 0, largest: size });
  const sunk = yard.height - Math.max(...waiting.map((place) => place.y + place.height));
  const podium = Math.min(end, (height - end) / Math.max(1, arrived.length));

  const placeOf = (done, seat) => {
    if (arrived.includes(seat)) return square(right + end - podium, end + arrived.indexOf(seat) * podium, podium);
    if (done === 0) return { ...waiting[seat], x: waiting[seat].x + margin, y: waiting[seat].y + yard.y + sunk };
    const crowd = on(done);
    const top = floor - steps[done - 1] * rise - size;
    const lift = Math.min(size * 0.85, top / Math.max(1, crowd.length - 1));
    return square(left + (done - 0.5) * pitch - size / 2, top - crowd.indexOf(seat) * lift, size);
  };
  const stateOf = (index) => (index < pawns[focus] ? "done" : index === pawns[focus] ? "next" : "later");

  return html`<span class="stairs__ground" style=${box({ x: margin, y: floor, width: width - 2 * margin, height: label })}></span>
    <span data-spot="0" style=${box({ x: margin, y: floor, width: card, height: 0 })}></span>
    <${Wanted} seat=${focus} number=${steps[pawns[focus]]} x=${margin} side=${card} floor=${floor} />
    <span class="stairs__sign" style=${box(square(margin + (card - label) / 2, floor, label))}><${Icon} name=${icon || "house"} /></span>
    <span class="post" style=${box({ x: right + end / 2 - 7, y: end - 8, width: 10, height: floor - end + 8 })}></span>
    <span class="stairs__sign finish-flag" style=${box(square(right, 0, end - 4))}><${Icon} name="flag" /></span>
    ${steps.map((number, index) => html`<${Step} number=${number} rank=${index + 1} state=${stateOf(index)} x=${left + index * pitch} ...${{ floor, pitch, rise, label }} />`)}
    ${pawns.map((done, seat) => html`<${Counter} key=${seat} seat=${seat} pawn=${seat} place=${placeOf(done, seat)} layer=${seat === focus ? 1 : 0} />`)}
    ${arrived.map((seat, rank) => {
      const { x, y } = placeOf(steps.length, seat);
      const medal = Math.max(20, podium * 0.5);
      return html`<span class="stairs__rank" style=${{ ...box(square(x - medal * 0.4, y + podium - medal, medal)), fontSize: medal * 0.75 }}>${rank + 1}</span>`;
    })}`;
}
