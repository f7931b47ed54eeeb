// A board or a question as a picture, for the teacher's pages. It needs drawing.css.
//
// An element with `data-still="ID"` is drawn from the JSON script of that id. See `Still` for its fields.

import { box } from "./geometry.js";
import { Felt } from "./play/felt.js";
import { Players } from "./play/players.js";
import { wholeTask } from "./play/task.js";
import { Tray } from "./play/tray.js";
import { Scene, STILL } from "./scene.js";
import { Acting } from "./scenes/acting.js";
import { Scenery } from "./scenes/scenery.js";
import { html, render, useLayoutEffect, useRef, useState } from "./ui.js";
import { WIDGETS } from "./widgets/index.js";

// It is drawn at a tablet's size, then scaled to its element's width.
const WIDTH = 900;
const BAR = 92;
const TRAY = 150;
// Room for the outlines of the tray and of the awaited player.
const EDGE = 8;

/**
 * `board` and `task` are as in a snapshot, and either may be null. `children` are `{name, picture}` by seat.
 * `marks` maps keys to "right" or "wrong"; for a heap, `take:N` marked "wrong", or else "right", fills the bowl.
 * With `players`, the row of players is drawn too, and pawns hop. With `bare`, the board's widget stands alone, for paper.
 * `scene` is the game's place and character, and `felt` the board's height for a width of 900.
 */
export function Still({ board, task: sent, faces = "dots", children = [], marks = {}, players, awaited, bare, scene, felt = 380 }) {
  const frame = useRef();
  const [scale, setScale] = useState(0);
  useLayoutEffect(() => {
    const measure = () => setScale(frame.current.clientWidth / (WIDTH + 2 * EDGE));
    const events = ["resize", "toggle", "beforeprint", "afterprint"];
    events.forEach((name) => window.addEventListener(name, measure, true));
    measure();
    return () => events.forEach((name) => window.removeEventListener(name, measure, true));
  }, []);

  const shown = board || { widget: null, badges: [] };
  const task = sent ? wholeTask(sent, shown) : null;
  const marked = (mark) => Object.keys(marks).find((key) => key.startsWith("take:") && marks[key] === mark);
  const tokens = Number((marked("wrong") || marked("right") || "take:0").slice(5));
  const turn = { buttons: task ? task.buttons : [], taken: Array.from({ length: tokens }, (_, index) => index) };
  const top = players ? BAR + 10 : 0;
  const height = top + felt + (task ? TRAY + 12 : 0);
  return html`<div ref=${frame} class="still" style=${{ paddingTop: `${((height + 2 * EDGE) / (WIDTH + 2 * EDGE)) * 100}%` }} aria-hidden="true">
    <div class="drawing" style=${{ ...box({ x: EDGE * scale, y: EDGE * scale, width: WIDTH, height }), transform: `scale(${scale})` }}>
      <${Scene.Provider} value=${{ ...STILL, children, faces, marks, task }}><${Scenery} scene=${scene}>
        ${players && html`<div style=${box({ x: 14, y: 12 })}><${Players} badges=${shown.badges} awaited=${awaited} width=${WIDTH - 28} height=${BAR - 10} /></div>`}
        <div style=${box({ x: 0, y: top, width: WIDTH, height: felt })}>
          <${bare ? WIDGETS[shown.widget.type] : Felt} board=${shown} widget=${shown.widget} turn=${turn} width=${WIDTH} height=${felt} />
        </div>
        ${task &&
        html`<div style=${box({ x: 0, y: height - TRAY })}>
          <${Tray} board=${shown} turn=${turn} seat=${task.seat} width=${WIDTH} height=${TRAY} />
        </div>`}
        ${players && html`<${Acting} view=${{ board: shown, news: [] }} width=${scale} />`}
      <//><//>
    </div>
  </div>`;
}

for (const element of document.querySelectorAll("[data-still]")) {
  const { children, ...fields } = JSON.parse(document.getElementById(element.dataset.still).textContent);
  render(html`<${Still} ...${fields} children=${children} />`, element);
}
