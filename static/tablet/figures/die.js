// A die, with the faces that the teacher chose.

import { useScene } from "../scene.js";
import { html } from "../ui.js";
import { Fingers } from "./fingers.js";
import { Pips } from "./pips.js";

/** A white square of 100 with some thickness, for a die or anything drawn like one. */
export function Slab({ label, children }) {
  return html`<svg class="figure" viewBox="0 0 100 100" role="img" aria-label=${label}>
    <rect class="slab-side" x="3" y="7" width="94" height="92" rx="18" />
    <rect class="slab" x="3" y="2" width="94" height="92" rx="18" />
    <g transform="translate(4 2) scale(0.92)">${children}</g>
  </svg>`;
}

export function Numeral({ number, y = 50, size = 72 }) {
  const fitted = Math.min(size, 150 / String(number).length);
  return html`<text class="numeral" x="50" y=${y + fitted * 0.36} font-size=${fitted}>${number}</text>`;
}

/** `pips` overrides the teacher's choice. A digit that help is counting shows its dots. */
export function Die({ face, lit = 0, pips = false }) {
  const { faces } = useScene();
  let drawing = html`<${Pips} count=${face} lit=${lit} />`;
  if (!pips && faces === "fingers") drawing = html`<${Fingers} count=${face} lit=${lit} />`;
  if (!pips && faces === "digits" && !lit) drawing = html`<${Numeral} number=${face} />`;
  return html`<${Slab} label="Dé : ${face}">${drawing}<//>`;
}

/** A die not yet thrown, seen from a corner, so that nobody takes it for a roll. */
export function UnthrownDie() {
  const side = (matrix, kind, count) =>
    html`<g transform="matrix(${matrix})">
      <rect class=${kind} width="100" height="100" rx="12" /><${Pips} count=${count} />
    </g>`;
  return html`<svg class="figure" viewBox="0 0 100 100" aria-hidden="true">
    <path class="cube-edge" d="M50 7 88 28V72L50 93 12 72V28Z" />
    ${side("0.4 0.22 -0.4 0.22 50 5", "slab", 1)} ${side("0.4 0.22 0 0.46 10 27", "cube-left", 2)}
    ${side("0.4 -0.22 0 0.46 50 49", "cube-right", 3)}
  </svg>`;
}
