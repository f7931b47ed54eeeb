// The child's own side of the table: their picture, and whatever they hold or may choose.

import { Figure } from "../figures/figure.js";
import { Icon } from "../figures/icons.js";
import { box, clamp, grid } from "../geometry.js";
import { Name, Pointer, Portrait, Target, useScene } from "../scene.js";
import { classes, html, seatColour } from "../ui.js";
import { hasStage } from "./felt.js";
import { Backs, Hand, NARROWEST_TILE, Stock, TILE_GAP } from "./hand.js";
import { Bowl } from "./heap.js";
import { Exhibit } from "./stage.js";

const GAP = 12;
const PAD = 10;

const portraitWidth = (width) => clamp(width * 0.125, 92, 132);
const sideWidth = (width) => clamp(width * 0.145, 96, 150);
const isConfirmed = (task, turn) => Boolean(task) && (task.layout === "heap" || Boolean(turn.thrown));

/** Taller when a large hand needs two rows. */
export function trayHeight(width, height, board) {
  const usual = clamp(height * 0.235, 136, 216);
  const room = width - portraitWidth(width) - sideWidth(width) - GAP - PAD;
  const crowded = board.hand && board.hand.tiles.length * (NARROWEST_TILE + TILE_GAP) > room;
  return crowded ? Math.max(usual, 4 * NARROWEST_TILE + TILE_GAP + 2 * PAD) : usual;
}

function Choices({ buttons, width, height }) {
  const cells = grid(buttons.length, width, height, { gap: buttons.length > 6 ? 6 : 16, largest: 156 });
  return buttons.map(({ key, label, figure, seat }, index) => {
    const kind = `answer answer--${figure.style === "icon" ? figure.text : figure.style}`;
    return html`<${Target} key=${key} name=${key} label=${label} class=${kind} flick=${figure.style === "roll"} style=${box(cells[index])}>
      ${seat === undefined ? html`<${Figure} figure=${figure} ...${cells[index]} />` : html`<${Portrait} seat=${seat} class="whole" />`}
    <//>`;
  });
}

/** While others play: whose turn it is. */
function Awaited({ seats, width, height }) {
  const cells = grid(seats.length + 1, width, height * 0.6, { largest: 80 });
  const lowered = (cell) => box({ ...cell, y: cell.y + height * 0.2 });
  return html`<span class="waiting" style=${lowered(cells[0])}><${Icon} name="eyes" /></span>
    ${seats.map((seat, index) => html`<${Portrait} seat=${seat} class="waiting" style=${lowered(cells[index + 1])} />`)}`;
}

function Inside({ board, turn, awaited, width, height }) {
  const { task } = useScene();
  const area = { width, height };
  if (turn.curtain) {
    return html`<${Target} name="curtain" label="Voir mes dominos" class="curtain" style=${box({ x: 0, y: 0, ...area })}><${Backs} count=${5} /><//>`;
  }
  if (!task) return board.hand ? html`<${Hand} hand=${board.hand} ...${area} />` : awaited.length > 0 && html`<${Awaited} seats=${awaited} ...${area} />`;
  if (task.layout === "heap") return html`<${Bowl} turn=${turn} ...${area} />`;
  if (task.layout === "rows") return html`<${Exhibit} turn=${turn} ...${area} />`;
  if (task.layout === "strip") return null;
  if (task.usesHand) return html`<${Hand} hand=${board.hand} ...${area} />`;
  if (task.layout !== "board" || hasStage(board) || !task.exhibit.length) return html`<${Choices} buttons=${turn.buttons} ...${area} />`;
  const shown = { x: 0, y: 0, width: (width * task.exhibit.length) / (task.exhibit.length + turn.buttons.length), height };
  const rest = { x: shown.width + GAP, y: 0, width: width - shown.width - GAP, height };
  return html`<div class="well" style=${box(shown)}><div style=${box({ x: 6, y: 6 })}><${Exhibit} turn=${turn} width=${shown.width - 12} height=${height - 12} /></div></div>
    <div style=${box(rest)}><${Choices} buttons=${turn.buttons} ...${rest} /></div>`;
}

function Side({ board, turn, width, height }) {
  const { task } = useScene();
  const size = Math.min(width, height);
  const square = box({ x: (width - size) / 2, y: (height - size) / 2, width: size, height: size });
  if (isConfirmed(task, turn)) {
    return html`<${Target} name="done" label="J’ai fini" class="answer answer--check" style=${square}><${Icon} name="check" /><//>`;
  }
  if (task && turn.buttons.length) return html`<${Choices} buttons=${turn.buttons} width=${width} height=${height} />`;
  return html`<${Stock} count=${board.hand.stock} style=${box({ x: 0, y: 0, width, height })} />`;
}

export function Tray({ board, turn, seat, awaited = [], width, height }) {
  const { task, children } = useScene();
  const holding = board.hand && !turn.curtain && (!task || task.usesHand);
  const hasSide = isConfirmed(task, turn) || (holding && (board.hand.stock > 0 || (task && turn.buttons.length > 0)));
  const own = { x: 0, y: 0, width: hasSide ? width - sideWidth(width) - GAP : width, height };
  const left = portraitWidth(width);
  const inside = { x: left, y: PAD, width: own.width - left - PAD, height: height - 2 * PAD };
  const side = { x: own.width + GAP, y: 0, width: sideWidth(width), height };
  return html`<div class=${classes("tray", { "tray--active": task, "tray--hand": holding })} style=${{ ...box(own), "--seat": seatColour(seat) }}>
      <div class="tray__owner" style=${{ width: left }}>
        <${Portrait} seat=${seat} />${children[seat] && html`<${Name} child=${children[seat]} width=${left - 16} size=${18} />`}
      </div>
      <div style=${box(inside)}><${Inside} board=${board} turn=${turn} awaited=${awaited} ...${inside} /></div>
      ${turn.zone === "tray" && html`<${Pointer} sweeps />`}
    </div>
    ${hasSide && html`<div style=${box(side)}><${Side} board=${board} turn=${turn} ...${side} /></div>`}`;
}
