// The dice on the table, and the figures that a question shows in their place.

import { Die, UnthrownDie } from "../figures/die.js";
import { Figure } from "../figures/figure.js";
import { box, grid } from "../geometry.js";
import { Target, useScene } from "../scene.js";
import { classes, html } from "../ui.js";

const LARGEST_DIE = 190;
const LARGEST_PLATE = 320;
const ARROW = 0.4;

/** Figures with a sign among them are read from left to right, so they never wrap. */
function inLine(figures, width, height, largest) {
  const shares = figures.map(({ style, text }) => (style === "sign" && text !== "?" ? ARROW : 1));
  const total = shares.reduce((sum, share) => sum + share);
  const gaps = 14 * (figures.length - 1);
  const unit = Math.floor(Math.min(largest, height, (width - gaps) / total));
  let x = (width - gaps - unit * total) / 2;
  return shares.map((share) => {
    const cell = { x, y: (height - unit * share) / 2, width: unit * share, height: unit * share };
    x += cell.width + 14;
    return cell;
  });
}

function cellsOf(figures, width, height) {
  const largest = figures.some(({ style }) => style === "plate") ? LARGEST_PLATE : LARGEST_DIE;
  if (figures.some(({ style }) => style === "sign")) return inLine(figures, width, height, largest);
  return grid(figures.length, width, height, { gap: 14, largest });
}

export function Dice({ dice, roll, width, height }) {
  const { lit } = useScene();
  const cells = grid(dice.length, width, height, { gap: 10, largest: LARGEST_DIE });
  return dice.map(({ face, status = "live", name: place, next }, index) => {
    const name = place || `die:${index}`;
    if (!face) {
      return html`<${Target} name=${name} class=${classes("die die--empty", { "die--next": next })} style=${box(cells[index])}><${UnthrownDie} /><//>`;
    }
    return html`<${Target} name=${name} label=${place ? `Corriger le ${face}` : `Dé ${face}`} class="die die--${status}" style=${box(cells[index])}>
      <div key=${status === "kept" ? "kept" : roll} class=${roll && !place && status !== "kept" ? "whole tumbling" : "whole"}>
        <${Die} face=${face} lit=${lit[name]} />
      </div>
    <//>`;
  });
}

export function Exhibit({ turn, roll, width, height }) {
  const { task, lit } = useScene();
  const figures = task.exhibit;
  const spread = figures.length === 1 && ["things", "slots", "shares", "gap"].includes(figures[0].style);
  const cells = spread ? [{ x: 0, y: 0, width, height }] : cellsOf(figures, width, height);
  return figures.map((figure, index) => {
    const countable = spread && turn.live && figure.style === "things" && !figure.less;
    return html`<${Target} name=${figure.key || ""} class=${spread ? "spread" : "shown"} style=${box(cells[index])}>
      <div key=${roll} class=${roll && figure.style === "die" ? "whole tumbling" : "whole"}>
        <${Figure} figure=${figure} lit=${lit[figure.key]} hidden=${figure.covered && turn.covering} countable=${countable} ...${cells[index]} />
      </div>
    <//>`;
  });
}
