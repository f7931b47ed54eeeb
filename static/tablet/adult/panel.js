// What the adult can do from a tablet, once past the gate.

import { html, pictureUrl, useEffect, useState } from "../ui.js";

function Button({ onClick, on, main, children }) {
  const kind = main ? "adult__button adult__button--main" : "adult__button";
  return html`<button class=${kind} aria-pressed=${on === undefined ? undefined : String(on)} onClick=${onClick}>${children}</button>`;
}

const Child = ({ child }) => html`<span class="adult__child"><img src=${pictureUrl(child.picture)} alt="" />${child.name}</span>`;

function Seat({ seat, order, shut }) {
  const give = (action) => () => order(action, seat.id);
  return html`<div role="group" aria-label=${seat.name}>
    <${Child} child=${seat} />
    <span class="adult__note">${seat.mine ? "cette tablette" : seat.here ? "" : "pas de tablette"}</span>
    ${seat.must_keep_silent && html`<${Button} onClick=${() => (order("spoke", seat.id), shut())}>A parlé<//>`}
    ${seat.here && html`<${Button} on=${Boolean(seat.helped)} onClick=${give(seat.helped ? "unhelp" : "help")}>Je l’aide<//>`}
    <${Button} on=${Boolean(seat.robot)} onClick=${give(seat.robot ? "unskip" : "skip")}>Le robot joue à sa place<//>
  </div>`;
}

/** It ends the games under way, so it takes two taps. */
function NextGroup({ name, onConfirmed }) {
  const [asked, setAsked] = useState(false);
  if (asked) return html`<${Button} main onClick=${onConfirmed}>Finir les parties et appeler ${name ? `« ${name} »` : "les suivants"}<//>`;
  return html`<${Button} onClick=${() => setAsked(true)}>Groupe suivant<//>`;
}

export function Panel({ snapshot, latest: panel, send, allowPick, shut }) {
  // The panel that was last received may date from another group.
  const [outdated] = useState(panel);
  useEffect(() => void send({ type: "adult", action: "look" }), [snapshot]);
  if (snapshot.unknown || (panel !== outdated && !panel.open)) return html`<p>Aucune séance n’est en cours sur cette tablette.</p>`;
  if (panel === outdated) return html`<p>Un instant…</p>`;

  const { seats = [], latecomers = [], paused } = panel;
  const order = (action, id = 0) => send({ type: "adult", action, id, wave: panel.wave || 0 });
  const last = (act) => () => (act(), shut());
  const inUse = snapshot.screen === "pick" && (snapshot.children || []).some((child) => child.here);
  return html`<div class="adult__actions">
      <${Button} main=${paused} onClick=${last(() => order(paused ? "resume" : "pause"))}>${paused ? "Reprendre" : "Pause pour tous"}<//>
      ${panel.may_start && html`<${Button} onClick=${last(() => order("start"))}>Commencer sans attendre<//>`}
      ${snapshot.table > 0 && html`<${Button} onClick=${last(() => send({ type: "leave", adult: true }))}>Revenir aux images<//>`}
      ${inUse && html`<${Button} onClick=${last(allowPick)}>Choisir un enfant déjà sur une autre tablette<//>`}
      ${"next_group" in panel && html`<${NextGroup} name=${panel.next_group} onConfirmed=${last(() => order("next"))} />`}
    </div>
    ${seats.length > 0 &&
    html`<h3>${snapshot.table ? "À cette table" : "Attendus à une table"}</h3>
      <div class="adult__seats">${seats.map((seat) => html`<${Seat} key=${seat.id} seat=${seat} order=${order} shut=${shut} />`)}</div>`}
    ${latecomers.length > 0 &&
    html`<details>
      <summary>Ajouter un enfant qui arrive</summary>
      <div class="adult__actions">
        ${latecomers.map((child) => html`<${Button} key=${child.id} onClick=${last(() => order("late", child.id))}><${Child} child=${child} /><//>`)}
      </div>
    </details>`}`;
}
