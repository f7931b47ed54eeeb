// Collections to compare, one for each player.

import { Die } from "../figures/die.js";
import { Row } from "../figures/things.js";
import { box, grid } from "../geometry.js";
import { Portrait, Target, useScene } from "../scene.js";
import { html, seatColour } from "../ui.js";

const GAP = 8;

export function Rows({ width, height }) {
  const { task, lit, children } = useScene();
  const { buttons } = task;
  const tall = Math.min(110, (height - GAP * (buttons.length - 1)) / buttons.length);
  const top = (height - buttons.length * (tall + GAP) + GAP) / 2;
  const side = Math.min(tall - 12, 76);
  const room = width - side - 44;
  const most = Math.max(...buttons.map(({ figure }) => figure.n || 0));
  const size = Math.min(tall * 0.55, room / Math.max(most * 1.15, 20));
  const cards = grid(buttons.length, width, height, { ratio: 0.62, gap: 18, largest: 200 });

  return buttons.map(({ key, figure, seat }, index) => {
    const label = `${children[seat] ? children[seat].name : ""} : ${figure.n || 0}`;
    const colour = { "--seat": seatColour(seat) };
    if (figure.style === "die") {
      const { width: wide, height: high } = cards[index];
      return html`<${Target} name=${key} label=${label} class="row" style=${{ ...box(cards[index]), ...colour }}>
        <${Portrait} seat=${seat} style=${box({ x: wide * 0.25, y: high * 0.05, width: wide / 2, height: wide / 2 })} />
        <div style=${box({ x: wide * 0.08, y: high - wide * 0.94, width: wide * 0.84, height: wide * 0.84 })}>
          <${Die} face=${figure.n} lit=${lit[key]} pips />
        </div>
      <//>`;
    }
    const place = box({ x: 0, y: top + index * (tall + GAP), width, height: tall });
    return html`<${Target} name=${key} label=${label} class="row" style=${{ ...place, ...colour }}>
      <${Portrait} seat=${seat} style=${box({ x: 12, y: (tall - side) / 2, width: side, height: side })} />
      <div style=${box({ x: side + 28, y: 0, width: room, height: tall })}>
        <${Row} figure=${figure} width=${room} height=${tall} size=${size} lit=${lit[key]} />
      </div>
    <//>`;
  });
}
