// A number to make: its places, filled by the dice and then by tokens, above the pot.

import { Thing } from "../figures/things.js";
import { box, range } from "../geometry.js";
import { classes, html } from "../ui.js";
import { onePot, Pot } from "./pot.js";

// In places: the margin at each end, and the width of the goal's numeral.
const MARGIN = 0.25;
const NUMERAL = 1.4;

export function Gauge({ widget, width, height }) {
  const { goal, made, pot } = widget;
  const span = goal + NUMERAL + 2 * MARGIN;
  const pitch = Math.min(width / span, height * 0.22);
  const bar = { x: (width - span * pitch) / 2, y: height * 0.04, width: span * pitch, height: pitch * 1.5 };
  const place = (index) => box({ x: (MARGIN + index + 0.07) * pitch, y: pitch * 0.32, width: pitch * 0.86, height: pitch * 0.86 });
  const numeral = box({ x: (MARGIN + goal + 0.1) * pitch, y: pitch * 0.15, width: pitch * NUMERAL, height: pitch * 1.2 });
  const below = bar.y + bar.height + Math.min(24, height * 0.05);
  return html`<div class=${classes("gauge", { "gauge--full": made === goal })} style=${box(bar)}>
      ${range(goal).map((index) => {
        const kind = index < made ? "points" : "tokens";
        return html`<${Thing} key="${index}:${made}" kind=${kind} empty=${!made} style=${place(index)} />`;
      })}
      <span class=${classes("gauge__goal", { "gauge__goal--passed": made > goal })} style=${{ ...numeral, fontSize: pitch * 0.85 }}>
        ${Math.max(goal, made)}
      </span>
    </div>
    <${Pot} tokens=${pot} x=${0} y=${below} width=${width} height=${height - below} />`;
}

Gauge.pots = onePot;
