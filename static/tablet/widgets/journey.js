// The robot's way to its rocket: a winding path, with a picture at each stop.

import { box } from "../geometry.js";
import { html, pictureUrl } from "../ui.js";

/** @param {{widget: {stops: string[], reached: number}, width: number, height: number}} props */
export function Journey({ widget: { stops, reached }, width, height }) {
  const size = Math.min(width / (stops.length * 0.62 + 1.2), height * 0.36);
  /** The top left corner of a stop. The robot starts at stop 0. @param {number} stop */
  const at = (stop) => ({ x: ((width - size) * stop) / stops.length, y: (height - size) * (stop % 2 ? 0.16 : 0.84), width: size, height: size });
  /** @param {number} stop */
  const centre = (stop) => `${at(stop).x + size / 2} ${at(stop).y + size / 2}`;
  /** @param {number} last */
  const path = (last) => `M${centre(0)}${stops.slice(0, last).map((_picture, index) => `L${centre(index + 1)}`).join("")}`;
  return html`<svg class="journey" width=${width} height=${height} aria-hidden="true">
      <path class="journey__ahead" d=${path(stops.length)} stroke-width=${size * 0.3} />
      <path class="journey__behind" d=${path(reached)} stroke-width=${size * 0.3} />
    </svg>
    ${stops.map((picture, index) => html`<img class="journey__stop" src=${pictureUrl(picture)} alt="" style=${{ ...box(at(index + 1)), padding: size * 0.12 }} />`)}
    <img class="journey__robot" src=${pictureUrl("robot")} alt="Le robot" style=${box({ ...at(reached), y: at(reached).y - size * 0.3, width: size * 0.8 })} />`;
}

Journey.stage = "none";
