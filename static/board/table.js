// The tablets' players, felt and tray, laid out for a room. The tray is there only when it holds something.

import { box, range } from "../tablet/geometry.js";
import { Felt, hasStage } from "../tablet/play/felt.js";
import { Players } from "../tablet/play/players.js";
import { Tray, trayHeight } from "../tablet/play/tray.js";
import { Scene, STILL } from "../tablet/scene.js";
import { html } from "../tablet/ui.js";

const GAP = 16;
// The players are drawn small, then enlarged, since their tokens have a largest size.
const SCORE = { width: 156, height: 92, gap: 10, zoom: 1.35 };

/**
 * @typedef {import("./answering.js").Task} Task
 * @typedef {ReturnType<typeof import("./answering.js").useAnswering>} Answering
 */

/**
 * @param {{
 *   play: import("./page.js").Play, task: Task | null, answering: Answering, lit: Record<string, number>, roll: number,
 *   width: number, height: number,
 * }} props
 */
export function Table({ play, task, answering, lit, roll, width, height }) {
  const { thrown, taken } = answering;
  const { awaited } = play.view;
  const turn = task ? { key: play.moment, live: true, thrown, taken, buttons: (thrown || task).buttons } : {};
  let { board } = play.view;
  let scene = { ...STILL, children: play.players, faces: play.faces, task, lit, ...answering.scene };

  // A throw that is the only thing to do is made by touching the dice themselves.
  const [only] = task && !thrown && play.choices.length === 1 && !play.lesson && hasStage(board) ? task.buttons : [];
  const rolls = only && only.figure.style === "roll";
  if (rolls) {
    const kept = (board.dice || []).filter(({ status }) => status === "kept");
    board = { ...board, dice: [...kept, ...range(only.figure.n).map(() => ({ face: 0 }))] };
    const isOpen = (/** @type {string} */ key) => key.startsWith("die:") && Number(key.slice(4)) >= kept.length;
    scene = { ...scene, isOpen, press: answering.main.run };
  }

  const left = play.scored ? SCORE.width * SCORE.zoom + GAP : 0;
  const wide = width - left;
  const low = (board.hand || (task && !rolls && fillsTray(task, thrown))) && !play.view.winners ? trayHeight(wide, 640, board) : 0;
  const felt = { x: left, y: 0, width: wide, height: height - (low && low + GAP) };
  const tray = { x: left, y: height - low, width: wide, height: low };
  const score = Math.min(SCORE.height, (height / SCORE.zoom + SCORE.gap) / board.badges.length - SCORE.gap);
  // Above a short track there is room for a much larger die.
  const figures = task && task.exhibit.length ? task.exhibit : board.dice || [];
  const roomy = !low && !play.scored && board.widget && board.widget.type === "track" && figures.length === 1 && (!task || task.layout === "board");

  return html`<${Scene.Provider} value=${scene}>
    ${play.scored &&
    html`<div key="scores" class="scores" style=${{ width: SCORE.width, transform: `scale(${SCORE.zoom})` }}>
      <${Players} badges=${board.badges} awaited=${awaited} width=${(SCORE.width + 8) * board.badges.length - 8} height=${score} />
    </div>`}
    <div key="felt" class=${roomy ? "roomy" : ""} style=${box(felt)}><${Felt} board=${board} turn=${turn} roll=${roll} ...${felt} /></div>
    ${low > 0 && html`<div key="tray" style=${box(tray)}><${Tray} board=${board} turn=${turn} seat=${play.seat < play.teams ? play.seat : 0} ...${tray} /></div>`}
  <//>`;
}

/**
 * @param {Task} task
 * @param {unknown} thrown
 */
function fillsTray(task, thrown) {
  if (task.layout === "rows") return task.exhibit.length > 0;
  return task.layout === "heap" || Boolean(thrown) || (task.layout !== "strip" && task.buttons.length > 0);
}
