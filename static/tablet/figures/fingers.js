// Numbers on fingers, from the thumb, as French children show them. In a square of 100.

import { html } from "../ui.js";

// From the thumb to the little finger: where it leaves the palm, its tip when raised, and when folded.
const FINGERS = [
  { root: [36, 76], up: [12, 52], down: [50, 72] },
  { root: [38, 56], up: [31, 17], down: [38, 49] },
  { root: [51, 54], up: [50, 11], down: [51, 47] },
  { root: [63, 56], up: [68, 16], down: [63, 49] },
  { root: [74, 61], up: [86, 31], down: [74, 54] },
];

function Hand({ count, lit }) {
  const finger = (index) => {
    const { root, up, down } = FINGERS[index];
    const path = `M${root} L${index < count ? up : down}`;
    const skin = index < lit ? "finger finger--lit" : index < count ? "finger" : "finger finger--folded";
    return html`<path class="finger-edge" d=${path} /><path class=${skin} d=${path} />`;
  };
  return html`${[0, 1, 2, 3, 4].filter((index) => index < count).map(finger)}
    <path class="palm" d="M31 56 Q52 45 80 58 V74 Q80 94 56 94 Q31 94 31 74 Z" />
    ${[4, 3, 2, 1, 0].filter((index) => index >= count).map(finger)}`;
}

export function Fingers({ count, lit = 0 }) {
  if (count <= 5) return html`<${Hand} count=${count} lit=${lit} />`;
  return html`<g transform="translate(52 20) scale(-0.56 0.6)"><${Hand} count=${5} lit=${lit} /></g>
    <g transform="translate(48 20) scale(0.56 0.6)"><${Hand} count=${count - 5} lit=${lit - 5} /></g>`;
}
