// The end of a game: everyone is congratulated, and the table may play again.

import { range, seeded } from "../geometry.js";
import { Pointer } from "../scene.js";
import { SENTENCES } from "../sentences.js";
import { chime } from "../sound.js";
import { html, seatColour, useEffect } from "../ui.js";
import { Company } from "./company.js";
import { RoundButton, Saying } from "./controls.js";
import { Notice } from "./wait.js";

function Confetti() {
  const random = seeded(7);
  const piece = (index) => {
    const style = { left: `${random() * 100}%`, background: seatColour(index % 6), animationDelay: `${random() * 1.2}s` };
    return html`<span style=${style}></span>`;
  };
  return html`<div class="confetti">${range(36).map(piece)}</div>`;
}

export function Over({ snapshot, send, width, height }) {
  const { children = [], seats = [], view } = snapshot;
  const winners = (view && view.winners) || [];
  // One tablet speaks for the table: the first that has a child.
  const speaks = seats.includes(children.findIndex((child) => child.here));
  useEffect(() => void (speaks && chime([523, 659, 784, 1047])), []);
  if (!snapshot.table) {
    const [icon, title] = snapshot.revoked ? ["sleep", "Pas de jeu ici"] : ["party", "C’est fini !"];
    return html`<${Notice} icon=${icon} title=${title}>
      <p data-adult>Cette tablette ${snapshot.revoked ? "n’a plus accès à la classe" : "n’est dans aucune séance"}. <a href="/join/">Saisir un code</a></p>
    <//>`;
  }
  const won = children.length === 1 ? [] : winners.length === 1 ? [SENTENCES.won[children[winners[0]].picture]] : winners.length ? [SENTENCES.tie] : [];
  const asked = seats.some((seat) => children[seat].again);
  const area = { x: 32, y: 150, width: width - 64, height: height - 330 };
  const again = () => send({ type: "again", table: snapshot.table });
  return html`<${Confetti} />
    <header class="heading">
      <h1>${children.length === 1 ? "Bravo !" : "Bravo à tous !"}</h1>
      <${Saying} sentences=${[...won, children.length === 1 ? SENTENCES.thanks : SENTENCES.bravo]} quiet=${!speaks} />
    </header>
    <${Company} snapshot=${snapshot} area=${area} mark=${(child, seat) => (child.again ? "thumb" : winners.includes(seat) ? "crown" : "star")} />
    <div class="ending">
      ${snapshot.may_play_again && !asked
        ? html`<${RoundButton} icon="again" label="Rejouer" class="round--go round--large" onClick=${again}><${Pointer} /><//>`
        : snapshot.may_leave && seats.length === 1 && children.length === 1
          ? html`<${RoundButton} icon="back" label="À un autre enfant" class="round--go round--large" onClick=${() => send({ type: "leave" })}><${Pointer} /><//>`
          : html`<p>${asked ? SENTENCES.waiting : "C’est fini pour aujourd’hui."}</p>`}
    </div>`;
}
