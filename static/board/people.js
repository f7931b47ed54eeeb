// The children: the one at the board, the teams, the winners, and who is here today.

import { box, grid, range, seeded } from "../tablet/geometry.js";
import { Name } from "../tablet/scene.js";
import { classes, html, iconUrl, pictureUrl, seatColour } from "../tablet/ui.js";

/**
 * @typedef {import("./page.js").Play} Play
 * @typedef {import("./page.js").Pupil} Pupil
 */

/** @param {{play: Play, child?: Pupil, width: number}} props */
export function AtTheBoard({ play, child, width }) {
  const team = play.players[play.seat];
  const shown = child || team;
  return html`<div key=${shown.picture} class="called" style=${{ width, "--seat": seatColour(play.seat) }}>
    <img class="called__picture" src=${pictureUrl(shown.picture)} alt="" />
    <span class="called__words"><small>${child ? "Au tableau" : "À qui le tour\u00a0?"}</small><${Name} child=${shown} width=${width - 124} size=${38} /></span>
    ${child && html`<img class="called__team" src=${pictureUrl(team.picture)} alt=${team.name} />`}
  </div>`;
}

/** @param {{pupil: Pupil, width: number}} props */
const Face = ({ pupil, width }) => html`<img src=${pictureUrl(pupil.picture)} alt="" /><${Name} child=${pupil} width=${width - 6} size=${20} />`;

/** @param {{play: Play, pupils: Pupil[], width: number, height: number}} props */
export function Teams({ play, pupils, width, height }) {
  const [gap, head, robot] = [16, 92, 190];
  const wide = (width - (play.players.length - play.teams) * robot - gap * (play.players.length - 1)) / play.teams;
  const members = range(play.teams).map((seat) => pupils.filter(({ team, absent }) => team === seat && !absent));
  const cells = grid(Math.max(1, ...members.map(({ length }) => length)), wide - 28, height - head - 20, { gap: 6, largest: 150 });
  return html`<div class="teams">
    ${play.players.map(
      (player, seat) => html`<section class=${classes("team", { "team--robot": seat >= play.teams })} style=${{ width: seat < play.teams ? wide : robot, "--seat": seatColour(seat) }}>
        <h2><img src=${pictureUrl(player.picture)} alt="" />${player.name}</h2>
        ${(members[seat] || []).map((pupil, index) => {
          const cell = cells[index];
          return html`<div class="face" style=${box({ ...cell, x: cell.x + 8, y: cell.y + head })}><${Face} pupil=${pupil} width=${cell.width} /></div>`;
        })}
      </section>`,
    )}
  </div>`;
}

/** @param {{play: Play, winners: number[]}} props */
export function Winners({ play, winners }) {
  const random = seeded(7);
  const confetto = (/** @type {number} */ index) =>
    html`<i style=${{ left: `${random() * 100}%`, background: seatColour(index % 6), animationDelay: `${random() * 1.2}s` }}></i>`;
  return html`<div class="winners">
      ${winners.map((seat) => html`<span><img src=${iconUrl("crown")} alt="" /><img src=${pictureUrl(play.players[seat].picture)} alt="" /></span>`)}
    </div>
    <div class="cheer">${range(40).map(confetto)}</div>`;
}

/** @param {{pupils: Pupil[], send: import("./page.js").Send, width: number, height: number}} props */
export function Register({ pupils, send, width, height }) {
  const cells = grid(pupils.length, width, height, { gap: 8, largest: 130 });
  return html`<div class="register" style=${{ width, height }}>
    ${pupils.map(
      (pupil, index) => html`<button
        class="face"
        style=${box(cells[index])}
        aria-pressed=${String(!pupil.absent)}
        onClick=${() => send({ type: "attendance", pupil: pupil.id, absent: !pupil.absent })}
      >
        <${Face} pupil=${pupil} width=${cells[index].width} />
      </button>`,
    )}
  </div>`;
}
