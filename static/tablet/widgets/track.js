// A straight numbered strip, of which the stretch around one pawn is shown, with the whole race above it.

import { Icon } from "../figures/icons.js";
import { box, clamp, range } from "../geometry.js";
import { Target, useScene } from "../scene.js";
import { classes, html, iconUrl } from "../ui.js";
import { Counter } from "./seating.js";

const STRETCH = 12;

/** The cells on offer or else those ahead of the pawn, as the next question will have them. A move stays in view from its start. */
function stretchOf(widget, task, moved) {
  if (task && task.cells.length) return task.cells;
  const size = Math.min(widget.length, STRETCH);
  const cell = widget.pawns[widget.focus];
  const first = !task && moved && moved.seat === widget.focus ? clamp(moved.start - 1, cell - size + 1, cell - 1) : cell - 1;
  return range(size, clamp(first, 1, widget.length - size + 1));
}

function Overview({ widget, cells, width }) {
  const at = (cell) => 16 + ((width - 64) * Math.min(cell, widget.length)) / widget.length;
  const [from, to] = [at(cells[0] - 1), at(cells[cells.length - 1])];
  return html`<div class="race" style=${box({ x: 16, y: 27, width: width - 64, height: 8 })}></div>
    <div class="race race--shown" style=${box({ x: from, y: 27, width: to - from, height: 8 })}></div>
    <img class="finish-flag" src=${iconUrl("flag")} alt="" style=${box({ x: width - 42, y: 2, width: 34, height: 34 })} />
    ${widget.pawns.map(
      (cell, seat) => html`<${Counter} seat=${seat} class="pawn" place=${{ x: at(cell) - 15 + seat * 2, y: 0, width: 30, height: 30 }} />`,
    )}`;
}

export function Track({ widget, moved, width, height }) {
  const { task, lit } = useScene();
  const cells = stretchOf(widget, task, moved);
  const water = widget.cliff && cells.includes(widget.length) && cells.length <= STRETCH ? [widget.length + 1] : [];
  const places = [...(cells[0] === 1 ? [0] : []), ...cells, ...water];
  const cellOf = (position) => Math.min(position, widget.length + (widget.cliff ? 1 : 0));
  const pitch = Math.min(104, width / places.length);
  const left = (width - pitch * places.length) / 2;
  const xOf = (cell) => left + (cell - places[0]) * pitch;
  const long = cells.length < widget.length;
  const tall = clamp(pitch * 1.1, Math.min(64, pitch * 1.3), (height - (long ? 40 : 0)) / 2);
  const top = Math.min(height - tall - 10, height / 2 + 60);
  const from = widget.pawns[widget.focus];

  const pawn = (position, seat) => {
    const cell = cellOf(position);
    if (!places.includes(cell)) return null;
    const others = range(widget.pawns.length).filter((each) => each !== widget.focus && cellOf(widget.pawns[each]) === cell);
    const crowd = others.length + (cellOf(from) === cell ? 1 : 0);
    const size = Math.min(pitch * (crowd === 1 ? 0.95 : seat === widget.focus ? 0.8 : 0.62), tall);
    const rank = seat === widget.focus ? 0 : others.indexOf(seat) + crowd - others.length;
    const fallen = cell > widget.length;
    const rise = Math.min(size * (fallen ? 0.2 : 1), (top - size - (long ? 38 : 0)) / Math.max(1, crowd - 1));
    // Pawns that have no room to stand on one another lean to either side, so that each face shows.
    const lean = crowd > 1 && rise < size * 0.8 ? (rank % 2 ? 1 : -1) : 0;
    const place = { x: xOf(cell) + ((1 + lean) * (pitch - size)) / 2, y: top - size - 3 - rank * rise + (fallen ? tall * 0.7 : 0), width: size, height: size };
    return html`<${Counter} key=${seat} seat=${seat} class="pawn" place=${place} pawn=${seat} layer=${9 - rank} />`;
  };

  const hop = (cell) => {
    const [start, end] = [xOf(cell + (cell > from ? -1 : 1)) + pitch / 2, xOf(cell) + pitch / 2];
    return html`<path class="hop" d="M${start} ${top - 4}Q${(start + end) / 2} ${top - pitch * 1.1} ${end} ${top - 4}" />`;
  };
  const hopped = cells.filter((cell) => lit[`cell:${cell}`]);
  const reached = from > hopped[0] ? hopped[0] : hopped[hopped.length - 1];
  const ghost = Math.min(pitch * 0.8, tall);
  const above = (cell) => ({ x: xOf(cell) + (pitch - ghost) / 2, y: top - ghost - 4, width: ghost, height: ghost });

  return html`${long && html`<${Overview} widget=${widget} cells=${cells} width=${width} />`}
    <span class="pathway" style=${box({ x: left - 4, y: top - 10, width: pitch * places.length + 8, height: tall + 25 })}></span>
    ${places.map((cell) => html`<span data-spot=${cell} style=${box({ x: xOf(cell), y: top, width: pitch, height: 0 })}></span>`)}
    <svg class="overlay" width=${width} height=${height} aria-hidden="true">${hopped.map(hop)}</svg>
    ${places.map((cell) => {
      if (cell > widget.length) {
        return html`<span key="water" class="track-water" style=${box({ x: xOf(cell) + 3, y: top + tall * 0.45, width: pitch - 3, height: tall * 0.55 + 5 })}></span>`;
      }
      const trap = (widget.traps || []).includes(cell);
      const kind = classes("cell", { "cell--start": cell === 0, "cell--trap": trap, "cell--finish": cell === widget.length });
      const style = { ...box({ x: xOf(cell) + 1, y: top, width: pitch - 2, height: tall }), fontSize: pitch * (cell > 99 ? 0.38 : 0.52) };
      return html`<${Target} key="cell${cell}" name="cell:${cell}" label="Case ${cell}" class=${kind} style=${style}>
        ${cell === 0 ? html`<img src=${iconUrl("house")} alt="" />` : cell}
        ${trap && html`<span class="cell__back"><${Icon} name="back" /></span>`}
      <//>`;
    })}
    ${places.includes(widget.length) &&
    html`<img class="finish-flag" src=${iconUrl("flag")} alt="" style=${box(above(widget.length))} />`}
    ${widget.pawns.map(pawn)}
    ${reached &&
    html`<${Counter} key="ghost" seat=${widget.focus} class="pawn pawn--ghost" place=${above(reached)} />`}`;
}

Track.stage = "top";
Track.least = 235;
