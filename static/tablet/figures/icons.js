// Icons: a few drawn here, the others from the picture set.

import { html, iconUrl } from "../ui.js";

const bars = (goal) =>
  [22, 46, 72].map(
    (height, index) => html`<g transform="translate(${8 + index * 30} 0)">
      <rect class=${index === goal ? "bar bar--goal" : "bar"} y=${98 - height} width="24" height=${height} rx="6" />
      ${index === goal && html`<path class="bar-arrow" d="M1 ${78 - height}h22l-11 15z" />`}
    </g>`,
  );

const stroke = (path) => () => html`<path class="stroke" d=${path} />`;

const DRAWN = {
  check: stroke("M28 54 44 69 73 34"),
  pass: stroke("M22 50H76M56 29 77 50 56 71"),
  back: stroke("M78 50H24M44 29 23 50 44 71"),
  again: stroke("M74 58A25 25 0 1 1 68 32M72 17V35H54"),
  most: () => bars(2),
  fewest: () => bars(0),
  equal: () => [28, 56].map((y) => html`<rect class="bar--goal" x="14" y=${y} width="72" height="16" rx="6" />`),
};

export function Icon({ name }) {
  if (!DRAWN[name]) return html`<img class="figure" src=${iconUrl(name)} alt="" />`;
  return html`<svg class="figure" viewBox="0 0 100 100" aria-hidden="true">${DRAWN[name]()}</svg>`;
}
