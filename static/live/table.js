// One table's card: its board, its children, and what can be changed.

import { Still } from "../tablet/still.js";
import { html, iconUrl, useState } from "../tablet/ui.js";
import { Buttons } from "./buttons.js";
import { Seat } from "./seat.js";
import { WORDS } from "./words.js";

const FELT = 330;

function Choice({ label, choices, chosen, onChosen, name }) {
  return html`<label class="field">
    <span class="visually-hidden">${label}</span>
    <select name=${name} value=${chosen} onInput=${(event) => onChosen(event.target.value)}>
      ${choices.map(([value, text]) => html`<option value=${value}>${text}</option>`)}
    </select>
  </label>`;
}

function GameChange({ table, onChosen }) {
  const [game, setGame] = useState(table.game);
  const [wanted, setWanted] = useState("");
  const versions = [...WORDS.presets, ...WORDS.versions.filter((version) => version[2] === game)];
  const preset = versions.some(([key]) => key === wanted) ? wanted : "";
  function submit(event) {
    event.preventDefault();
    onChosen({ game, preset });
  }
  return html`<form class="table__change" onSubmit=${submit}>
    <${Choice} name="game" label=${WORDS.game} choices=${WORDS.games} chosen=${game} onChosen=${setGame} />
    <${Choice} name="preset" label=${WORDS.preset} choices=${versions} chosen=${preset} onChosen=${setWanted} />
    <button class="button button--primary">${WORDS.playIt}</button>
  </form>`;
}

export function Table({ table, tables, order }) {
  const [changing, setChanging] = useState(false);
  const { shown, seats, controls = [] } = table;
  const here = (action, fields) => order(action, { table: table.id, ...fields });
  const others = tables.filter((other) => other.id !== table.id && other.has_room);
  const gathering = !shown.board && seats.some((seat) => !seat.absent);
  const felt = shown.board
    ? html`<${Still} key=${tables.length > 1} board=${shown.board} faces=${shown.faces} children=${shown.children} scene=${shown.scene} felt=${FELT} />`
    : gathering &&
      html`<div class="table__waiting">
        <p><img src=${iconUrl("hourglass")} alt="" />${WORDS.waiting}</p>
        <${Buttons} small controls=${controls.filter((control) => control.urgent)} order=${here} />
      </div>`;

  return html`<section class="card table" data-table=${table.id} aria-labelledby="table-${table.id}">
    <div class="card__head">
      <h2 id="table-${table.id}">${table.title} · <span lang="fr">${shown.title}</span></h2>
      <span class=${table.stalled ? "badge badge--warning" : "table__state"}>${table.state}</span>
    </div>
    <p class="small muted table__version">${table.version}</p>
    ${felt}
    ${shown.board && html`<div class="table__time"><span style=${{ width: `${table.time_used * 100}%` }}></span></div>`}
    <ul class="plain-list table__seats">
      ${seats.map((seat, position) => {
        const won = shown.winners.includes(position);
        return html`<${Seat} key=${seat.id} seat=${seat} position=${position} won=${won} tables=${others} order=${order} />`;
      })}
    </ul>
    <div class="table__tools">
      <button class="button button--small" aria-expanded=${String(changing)} onClick=${() => setChanging(!changing)}>${WORDS.changeGame}</button>
      <${Buttons} small controls=${controls.filter((control) => !control.urgent)} order=${here} />
      ${shown.board && html`<a class="button button--small" href=${table.projector} target="projector">${WORDS.project}</a>`}
    </div>
    ${changing && html`<${GameChange} table=${table} onChosen=${(fields) => (setChanging(false), here("game", fields))} />`}
  </section>`;
}
