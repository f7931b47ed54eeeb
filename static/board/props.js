// The things that an exercise shows, drawn with the tablets' figures. See `Prop` in games/exercises/exercise.py.

import { Figure } from "../tablet/figures/figure.js";
import { Icon } from "../tablet/figures/icons.js";
import { Owner } from "../tablet/figures/owner.js";
import { Row, Thing, Things } from "../tablet/figures/things.js";
import { Tile } from "../tablet/figures/tile.js";
import { box, grid, range } from "../tablet/geometry.js";
import { classes, html } from "../tablet/ui.js";

/** @typedef {{style: string, n?: number, parts?: number[], mark?: number, seed?: number, hidden?: boolean}} Prop */
/** @typedef {(drawn: Required<Prop> & {width: number, height: number}) => unknown} Drawing */

const GAP = 28;
const LARGEST = 340;
const CELLS = 10;
// How wide each is for its height, unless it is square. Those that take the whole table are 0.
/** @type {Record<string, number>} */
const RATIOS = { arrow: 0.4, domino: 2, tokens: 1.25, box: 1.25, strip: 0, line: 0, rows: 0, places: 0 };

const LID = html`<span class="whole prop__lid">?</span>`;

/** @type {Drawing} */
const figure = ({ style, n, seed, hidden, width, height }) =>
  html`<${Figure} figure=${{ style, n, seed, text: style === "plate" ? "tokens" : "" }} hidden=${hidden} width=${width} height=${height} />`;

/** @type {Drawing} */
const tokens = ({ n, seed, width, height }) =>
  html`<div style=${box({ x: width * 0.06, y: height * 0.06, width, height })}>
    <${Things} figure=${{ n, seed, text: "tokens" }} width=${width * 0.88} height=${height * 0.88} largest=${Math.min(72, width * (n > 10 ? 0.15 : 0.27))} />
  </div>`;

/** @type {Record<string, Drawing>} */
const DRAWINGS = {
  tokens,
  arrow: () => html`<${Figure} figure=${{ style: "sign", text: "→" }} />`,
  box: (prop) => (prop.hidden ? LID : html`<span class="whole prop__box"></span>${tokens(prop)}`),
  plate: (prop) => {
    const { n, seed, hidden, width } = prop;
    if (seed || hidden) return figure(prop);
    const cells = grid(n, width * 0.7, width * 0.7, { gap: 4, largest: Math.min(72, width * 0.3) });
    return html`<span class="whole plate"></span>${cells.map((cell) => html`<${Thing} style=${box({ ...cell, x: cell.x + width * 0.15, y: cell.y + width * 0.15 })} />`)}`;
  },
  fingers: (prop) => (prop.hidden ? LID : figure(prop)),
  domino: ({ parts, hidden, width, height }) =>
    html`<${Tile} tile=${hidden ? [parts[0], 0] : parts} />${hidden && html`<div style=${box({ x: width / 2, y: 0, width: width / 2, height })}>${LID}</div>`}`,
  strip: ({ n, parts, mark, width, height }) =>
    grid(Math.min(n, CELLS), width, height, { columns: Math.min(n, CELLS), largest: 140 }).map((cell, index) => {
      const number = Math.max(n - CELLS, 0) + index + 1;
      return html`<span class=${classes("cell", { "is-lit": number === mark })} style=${{ ...box(cell), fontSize: cell.width * 0.55 }}>
        ${parts.includes(number) ? LID : number}
        ${number === mark && html`<${Owner} x=${0} y=${-cell.width - 4} size=${cell.width} />`}
      </span>`;
    }),
  line: ({ n, mark, seed, width, height }) => {
    const cells = grid(n + 1, width, height, { columns: n + 1, largest: 150, gap: 0 });
    return (seed ? cells.reverse() : cells).map((cell, rank) =>
      rank
        ? html`<span class=${rank === mark ? "" : "prop__plain"}><${Owner} x=${cell.x} y=${cell.y} size=${cell.width} /></span>`
        : html`<span class="prop__flag" style=${box(cell)}><${Icon} name="flag" /></span>`,
    );
  },
  places: ({ n, mark, hidden, width, height }) => {
    const columns = n > 3 ? Math.ceil(n / 2) : Math.max(1, n);
    const size = Math.min(130, width / (columns + 1));
    const tray = { width: (columns + 0.3) * size, height: (n > 3 ? 2.3 : 1.3) * size };
    const style = box({ ...tray, x: (width - tray.width) / 2, y: (height - tray.height) / 2 });
    if (!n) return html`<div style=${box({ x: width / 4, y: 0, width: width / 2, height })}>${LID}</div>`;
    const place = (/** @type {number} */ index) => {
      const cell = box({ x: ((index % columns) + 0.27) * size, y: (Math.floor(index / columns) + 0.27) * size, width: size * 0.76, height: size * 0.76 });
      return hidden ? html`<span class="prop__slot" style=${cell}></span>` : html`<${Thing} empty=${index >= mark} style=${cell} />`;
    };
    return html`<div class=${hidden ? "prop__lid" : "prop__box"} style=${style}>${range(n).map(place)}</div>`;
  },
  rows: ({ parts, seed, width, height }) => {
    const most = Math.max(...parts);
    const size = Math.min(80, width / most / (seed ? 1.7 : 1.2));
    const spread = seed ? parts.lastIndexOf(Math.min(...parts)) : -1;
    const packed = most * size * 1.1;
    const wide = seed ? Math.min(width, packed * 1.5) : packed;
    return parts.map(
      (n, row) => html`<div style=${box({ x: (width - wide) / 2, y: (height / 2) * row, width: wide, height: height / 2 })}>
        <${Row} figure=${{ n, text: "tokens" }} lit=${0} size=${size} height=${height / 2} width=${row === spread && n > 1 ? ((wide - size) * n) / (n - 1) : n * size * 1.1} />
      </div>`,
    );
  },
};

/**
 * Some props side by side, as large as fits.
 * @param {{props: Prop[], width: number, height: number}} given
 */
export function Props({ props, width, height }) {
  const room = { width: width - 2 * GAP, height: height - 2 * GAP };
  const ratios = props.map(({ style }) => (style in RATIOS ? RATIOS[style] : 1));
  const gaps = GAP * (props.length - 1);
  const fixed = ratios.reduce((sum, ratio) => sum + ratio, 0);
  const tall = Math.min(LARGEST, room.height, (ratios.includes(0) ? room.width / 4 : room.width - gaps) / fixed);
  const widths = ratios.map((ratio) => ratio * tall || room.width - gaps - fixed * tall);
  let left = (width - gaps - widths.reduce((sum, each) => sum + each, 0)) / 2;
  return props.map((prop, index) => {
    const size = { width: widths[index], height: ratios[index] ? tall : room.height };
    const style = { ...box({ ...size, x: left, y: (height - size.height) / 2 }), fontSize: size.height * 0.5 };
    left += size.width + GAP;
    const whole = { n: 0, parts: [], mark: 0, seed: 0, hidden: false, ...prop, ...size };
    return html`<div key=${JSON.stringify([index, prop])} data-prop=${prop.style} style=${style}>${(DRAWINGS[prop.style] || figure)(whole)}</div>`;
  });
}
