// One table, as large as the class's wall.

import { box } from "../tablet/geometry.js";
import { Reason, Result } from "../tablet/play/result.js";
import { Scene, STILL } from "../tablet/scene.js";
import { Character, Scenery } from "../tablet/scenes/scenery.js";
import { Still } from "../tablet/still.js";
import { html, iconUrl, pictureUrl, render } from "../tablet/ui.js";
import { follow } from "./feed.js";

// A Still is 900 wide, and its row of players takes this much of its height.
const WIDTH = 900;
const PLAYERS = 102;
const LOWEST_FELT = 340;
const ENDING_HEIGHT = 680;

const root = document.getElementById("projector");
let latest = null;

function Company({ shown, title, icon, marked = [] }) {
  return html`<div class="projected-notice">
    <h1><img src=${iconUrl(icon)} alt="" />${title}</h1>
    <ul>
      ${shown.children.map(
        (child, seat) => html`<li>
          ${marked.includes(seat) && html`<img class="projected-notice__crown" src=${iconUrl("crown")} alt="" />`}
          <img src=${pictureUrl(child.picture)} alt="" /><span class="name">${child.name}</span>
        </li>`,
      )}
    </ul>
  </div>`;
}

/** The tablets' end screen, without its buttons, scaled to the wall. */
function Ending({ shown }) {
  const scale = root.clientHeight / ENDING_HEIGHT;
  const width = root.clientWidth / scale;
  const size = width * 0.2;
  const area = { x: size + 48, y: 170, width: width - size - 80, height: ENDING_HEIGHT - 200 };
  return html`<div class="drawing projected-ending" style=${{ ...box({ x: 0, y: 0, width, height: ENDING_HEIGHT }), transform: `scale(${scale})` }}>
    <${Scenery} scene=${shown.scene}>
      <header><h1>${"Bravo à tous\u00a0!"}</h1><${Reason} result=${shown.result} /></header>
      <${Character} place=${{ x: 24, y: ENDING_HEIGHT * 0.75 - size, width: size, height: size }} />
      <${Scene.Provider} value=${{ ...STILL, children: shown.children, faces: shown.faces }}>
        <div style=${box(area)}><${Result} result=${shown.result} winners=${shown.winners} ...${area} /></div>
      <//>
    <//>
  </div>`;
}

function Projected({ shown }) {
  if (shown.screen === "over" && shown.result) return html`<${Ending} shown=${shown} />`;
  if (shown.screen === "over") return html`<${Company} shown=${shown} title="Bravo à tous !" icon="party" marked=${shown.winners} />`;
  if (!shown.board) return html`<${Company} shown=${shown} title=${shown.title} icon="hourglass" />`;
  const { clientWidth, clientHeight } = root;
  const felt = Math.max(LOWEST_FELT, Math.floor((WIDTH * clientHeight) / clientWidth) - PLAYERS);
  const width = Math.min(clientWidth, (clientHeight * WIDTH) / (felt + PLAYERS));
  // The board stays during a pause, which is when a teacher talks about it.
  return html`<div key=${width} style=${{ width }}>
    <h1 class="projected-title">${shown.title}</h1>
    <${Still} players board=${shown.board} faces=${shown.faces} children=${shown.children} awaited=${shown.awaited} scene=${shown.scene} felt=${felt} />
  </div>`;
}

function draw(shown) {
  latest = shown;
  render(shown && html`<${Projected} shown=${shown} />`, root);
}

const lost = (isLost) => (document.getElementById("lost").hidden = !isLost);
const fullScreen = document.getElementById("full-screen");
fullScreen.hidden = !document.fullscreenEnabled;
fullScreen.addEventListener("click", () => document.documentElement.requestFullscreen());
window.addEventListener("resize", () => draw(latest));
// It goes blank rather than elsewhere: the teacher's own pages must not appear on the wall by themselves.
follow(root.dataset.socket, { onSnapshot: draw, onElsewhere: () => (draw(null), lost(true)), onLost: lost });
