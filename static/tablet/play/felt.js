// The green table: the board beside the dice or, during some questions, what the question shows.

import { box, clamp } from "../geometry.js";
import { Pointer, useScene } from "../scene.js";
import { classes, html, pictureUrl } from "../ui.js";
import { WIDGETS } from "../widgets/index.js";
import { Heap } from "./heap.js";
import { Rows } from "./rows.js";
import { Dice, Exhibit } from "./stage.js";
import { Strip } from "./strip.js";
import { realRolls } from "./throwing.js";

const MARGIN = 14;
const CAPTION = 26;
const ASKER = 56;

/** The dice's area and the other's. */
function divide(area, side, figures) {
  const { x, y, width, height } = area;
  if (side === "none") return [null, area];
  if (side === "top" || height > width * 0.8) {
    const tall = clamp(height * 0.27, 76, 170);
    return [{ x, y, width, height: tall }, { x, y: y + tall + 8, width, height: height - tall - 8 }];
  }
  const wide = clamp(width * (figures > 1 ? 0.26 : 0.24), 150, 260);
  return [{ x, y, width: wide, height }, { x: x + wide + 12, y, width: width - wide - 12, height }];
}

export const hasStage = (board) => !board.widget || WIDGETS[board.widget.type].stage !== "none";

/** Real dice that are about to be thrown take the place of the last throw, beside those that were kept. */
function diceOf({ dice = [] }, task, { thrown }) {
  const [roll] = task ? realRolls(task) : [];
  if (!roll) return dice;
  const { faces, at } = thrown || { faces: Array(roll.figure.n).fill(0) };
  const places = faces.map((face, index) => ({ face, name: `place:${index}`, next: index === at }));
  return [...dice.filter(({ status }) => status === "kept"), ...places];
}

function Board({ board, area, turn, roll }) {
  const { task } = useScene();
  const Widget = board.widget && WIDGETS[board.widget.type];
  const dice = diceOf(board, task, turn);
  const [stage, rest] = Widget ? divide(area, Widget.stage, dice.length) : [area, null];
  const exhibit = task && task.exhibit.length > 0;
  return html`${stage &&
    html`<div key="stage" style=${box(stage)}>
      ${exhibit ? html`<${Exhibit} turn=${turn} roll=${roll} ...${stage} />` : html`<${Dice} dice=${dice} roll=${roll} ...${stage} />`}
    </div>`}
    ${rest && html`<div key="widget" style=${box(rest)}><${Widget} widget=${board.widget} ...${rest} /></div>`}`;
}

/** `turn` is the task as it is being done (see turn.js), and `roll` changes whenever dice are thrown. */
export function Felt({ board, width, height, turn = {}, roll, caption, children }) {
  const { task } = useScene();
  const top = task && task.by_robot ? ASKER : caption === undefined ? MARGIN : CAPTION + 8;
  const area = { x: MARGIN, y: top, width: width - 2 * MARGIN, height: height - top - MARGIN };
  const layout = task ? task.layout : "board";
  let content;
  if (layout === "board") {
    content = html`<${Board} board=${board} area=${area} turn=${turn} roll=${roll} />`;
  } else if (layout === "heap") {
    const [stage, rest] = divide(area, "side", 1);
    content = html`<div style=${box(stage)}><${Exhibit} turn=${turn} roll=${roll} ...${stage} /></div>
      <div class="well" style=${box(rest)}><${Heap} turn=${turn} ...${rest} /></div>`;
  } else if (layout === "strip") {
    const [stage, rest] = divide(area, "top", 1);
    content = html`<div style=${box(stage)}><${Exhibit} turn=${turn} ...${stage} /></div>
      <div key=${turn.key} style=${box(rest)}><${Strip} ...${rest} /></div>`;
  } else {
    const Inside = layout === "rows" ? Rows : Exhibit;
    content = html`<div key=${turn.key} style=${box(area)}><${Inside} turn=${turn} ...${area} /></div>`;
  }
  return html`<div class=${classes("felt", { "felt--narrowed": turn.narrowed, "felt--robot": task && task.by_robot })} style=${{ width, height }}>
    ${caption !== undefined && html`<p class="caption" aria-live="polite">${caption}</p>`} ${content}
    ${task && task.by_robot && html`<img class="asker" src=${pictureUrl("robot")} alt="Question du robot" />`}
    ${turn.zone === "felt" && html`<${Pointer} sweeps />`} ${children}
  </div>`;
}
