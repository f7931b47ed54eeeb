// What the adult can do from a tablet, once past the gate.

import { html, pictureUrl, useEffect, useRef, useState } from "../ui.js";

function Button({ onClick, on, main, children }) {
  const kind = main ? "adult__button adult__button--main" : "adult__button";
  return html`<button class=${kind} aria-pressed=${on === undefined ? undefined : String(on)} onClick=${onClick}>${children}</button>`;
}

const Child = ({ child }) => html`<span class="adult__child"><img src=${pictureUrl(child.picture)} alt="" />${child.name}</span>`;

/** One that has a question takes two taps. One that stays down leaves the panel open. */
function Control({ control: { action, label, urgent, question, pressed }, order, shut }) {
  const [asked, setAsked] = useState(false);
  function press() {
    if (question && !asked) return setAsked(true);
    order(action);
    if (pressed === undefined) shut();
  }
  return html`<${Button} main=${urgent || asked} on=${pressed} onClick=${press}>${asked ? question : label}<//>`;
}

const Controls = ({ controls = [], ...shared }) => controls.map((control) => html`<${Control} key=${control.label} control=${control} ...${shared} />`);

function Seat({ seat, order, shut }) {
  return html`<div role="group" aria-label=${seat.name}>
    <${Child} child=${seat} />
    <span class="adult__note">${seat.mine ? "cette tablette" : seat.here ? "" : "pas de tablette"}</span>
    <${Controls} controls=${seat.controls} order=${(action) => order(action, seat.id)} shut=${shut} />
  </div>`;
}

export function Panel({ snapshot, latest: panel, send, allowPick, watchAgain, shut }) {
  // The panel that was last received may date from another group.
  const [outdated] = useState(panel);
  const told = useRef("");
  useEffect(() => void send({ type: "adult", action: "look" }), [snapshot]);
  if (snapshot.unknown || (panel !== outdated && !panel.open)) return html`<p>Aucune séance n’est en cours sur cette tablette.</p>`;
  if (panel === outdated) return html`<p>Un instant…</p>`;

  const { seats = [], latecomers = [], late } = panel;
  told.current = panel.note || told.current;
  const order = (action, id = 0) => send({ type: "adult", action, id, wave: panel.wave || 0 });
  const last = (act) => () => (act(), shut());
  const inUse = snapshot.screen === "pick" && (snapshot.children || []).some((child) => child.here);
  return html`${told.current && html`<p key="told" class="adult__told" role="status">${told.current}</p>`}
    <div key="actions" class="adult__actions">
      <${Controls} controls=${panel.controls} order=${order} shut=${shut} />
      ${watchAgain && html`<${Button} onClick=${last(watchAgain)}>Revoir l’exemple<//>`}
      ${snapshot.table > 0 && html`<${Button} onClick=${last(() => send({ type: "leave", adult: true }))}>Revenir aux images<//>`}
      ${inUse && html`<${Button} onClick=${last(allowPick)}>Choisir un enfant déjà sur une autre tablette<//>`}
    </div>
    ${seats.length > 0 &&
    html`<h3>${snapshot.table ? "À cette table" : "Attendus à une table"}</h3>
      <div class="adult__seats">${seats.map((seat) => html`<${Seat} key=${seat.id} seat=${seat} order=${order} shut=${shut} />`)}</div>`}
    ${latecomers.length > 0 &&
    html`<details key=${`late ${told.current}`}>
      <summary>${late.label}</summary>
      <div class="adult__actions">
        ${latecomers.map((child) => html`<${Button} key=${child.id} onClick=${() => order(late.action, child.id)}><${Child} child=${child} /><//>`)}
      </div>
    </details>`}`;
}
