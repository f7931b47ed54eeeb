// Waiting: for the others to come, for a session to open, or for a pause to end.

import { SENTENCES } from "../sentences.js";
import { html, iconUrl } from "../ui.js";
import { Company } from "./company.js";
import { Saying } from "./controls.js";
import { NotMe } from "./leave.js";

export function Notice({ icon, title, children }) {
  return html`<div class="notice"><img src=${iconUrl(icon)} alt="" /><h1>${title}</h1>${children}</div>`;
}

/** A paired tablet between two sessions. */
function Idle() {
  const installed = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
  return html`<${Notice} icon="sleep" title="Pas de jeu pour le moment">
    <p data-adult>${document.getElementById("tablet").dataset.name}</p>
    ${!installed && html`<p data-adult>Pour revenir ici sans rien saisir, ajoutez cette page à l’écran d’accueil.</p>`}
  <//>`;
}

export function Wait({ snapshot, send, width, height }) {
  if (!snapshot.table) return html`<${Idle} />`;
  const area = { x: 32, y: 140, width: width - 64, height: height - 220 };
  return html`<header class="heading">
      ${snapshot.may_leave && html`<${NotMe} send=${send} />`}
      <h1>${snapshot.title}</h1>
      <${Saying} sentences=${[SENTENCES.waiting]} />
    </header>
    <${Company} snapshot=${snapshot} area=${area} mark=${(child) => (child.here || child.robot ? "" : "hourglass")} />
    <p class="footnote">${snapshot.view ? "Tu joueras à la prochaine partie." : SENTENCES.waiting}</p>`;
}

export function Paused({ snapshot }) {
  const mine = (snapshot.seats || []).map((seat) => snapshot.children[seat].name);
  return html`<${Notice} icon="sleep" title="Pause">
    <p class="name">${mine.join(" · ")}</p>
    <${Saying} sentences=${[SENTENCES.paused]} quiet=${!(snapshot.seats || []).includes(0)} />
  <//>`;
}
