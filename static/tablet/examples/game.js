// The example of a game, which the robot plays on the real play screen before the children do.

import { GATE_ROOM } from "../adult/gate.js";
import { AidsContext, NO_AIDS } from "../aids.js";
import { NotMe } from "../screens/leave.js";
import { Play } from "../screens/play.js";
import { Settling } from "../settling.js";
import { html, pictureUrl, useEffect, useLayoutEffect, useMemo, useRef, useState } from "../ui.js";
import { hush, tell } from "../voice.js";
import { ActingHand, lengthOf, useFilm, useMoment } from "./acting.js";

/**
 * @typedef {import("./acting.js").Film} Film
 * @typedef {{name: string, picture: string}} Child
 * @typedef {{screen: string, table: number, title: string, seats: number[], children: Child[], example?: string, quiet?: boolean, may_leave?: boolean, view: {news: {number: number}[]}}} Snapshot
 * @typedef {(message: object) => unknown} Send
 */

const TOYS = [
  { name: "Fusée", picture: "rocket" },
  { name: "Train", picture: "train" },
  { name: "Bateau", picture: "boat" },
  { name: "Vélo", picture: "bicycle" },
];

/**
 * Whether the example is on. Once begun it runs to its end, whatever the table does meanwhile.
 * `heard` is the last news that came before that end, which the example has made stale.
 * @param {Snapshot | null} snapshot
 * @param {Send} send
 */
export function useGameExample(snapshot, send) {
  const playing = snapshot && snapshot.screen === "play" ? snapshot : null;
  const sitting = playing ? [playing.table, playing.title, ...playing.seats.map((seat) => playing.children[seat].picture)].join() : "";
  const run = useMemo(() => ({ on: false, seen: false, heard: 0 }), [sitting]);
  const latest = useRef(playing);
  const [, changed] = useState({});
  latest.current = playing;
  if (playing && playing.example === "due" && !run.seen) run.on = true;

  function start() {
    run.on = true;
    changed({});
  }

  function end() {
    if (!latest.current) return;
    const { table, view } = latest.current;
    send({ type: "watched", table });
    Object.assign(run, { on: false, seen: true, heard: Math.max(0, ...view.news.map(({ number }) => number)) });
    changed({});
  }

  return { sitting, on: run.on, heard: run.heard, start: playing ? start : null, end };
}

/**
 * Nobody at the table is in it, so nobody loses it.
 * @param {Film} film
 * @param {Child[]} children
 */
function castOf({ frames, hero }, children) {
  const toys = TOYS.filter((toy) => children.every(({ picture }) => picture !== toy.picture));
  const { badges } = /** @type {{badges: object[]}} */ (frames[0].view.board);
  return badges.map((_badge, seat) => (seat === hero ? { name: "Robot", picture: "robot" } : toys[seat - Number(seat > hero)] || TOYS[0]));
}

/** @param {{film: Film, snapshot: Snapshot, onEnd: () => void, width: number, height: number}} props */
function Showing({ film, snapshot, onEnd, ...size }) {
  const moment = useMoment(film.frames, onEnd);
  const { frame, touched } = moment;
  const [children] = useState(() => castOf(film, snapshot.children));
  const shown = { ...snapshot, children, seats: [film.hero], view: frame.view };

  useLayoutEffect(() => {
    if (!frame.say || snapshot.quiet) return;
    hush();
    tell(frame.say);
  }, [frame]);
  useEffect(() => hush, []);

  return html`<div class="whole example__play" aria-hidden="true">
      <${AidsContext.Provider} value=${{ ...NO_AIDS, acting: { touched, caption: frame.say || "" } }}>
        <${Settling} moment="" moving><${Play} snapshot=${shown} send=${() => false} ...${size} /><//>
      <//>
      <${ActingHand} moment=${moment} />
    </div>
    <span class="example__progress" style=${{ animationDuration: `${lengthOf(film.frames)}ms` }}></span>`;
}

/** @param {{snapshot: Snapshot, film: Film | null, send: Send, onEnd: () => void, width: number, height: number}} props */
export function GameExample({ snapshot, film: latest, send, onEnd, ...size }) {
  const film = useFilm({ type: "watching", table: snapshot.table }, { film: latest, send, onEnd });
  return html`<section class="whole example" aria-label="Exemple" data-example="game">
    ${film
      ? html`<${Showing} film=${film} snapshot=${snapshot} onEnd=${onEnd} ...${size} />`
      : html`<img class="example__coming" src=${pictureUrl("robot")} alt="" />`}
    <div key="buttons" class="example__buttons" style=${{ marginRight: GATE_ROOM }}>
      ${snapshot.may_leave && html`<${NotMe} send=${send} />`}
      <button class="round round--skip" aria-label="Passer l’exemple" data-aside="true" onClick=${onEnd}>
        <svg class="figure" viewBox="0 0 100 100" aria-hidden="true"><path class="stroke" d="M22 24 48 50 22 76M54 24 80 50 54 76" /></svg>
      </button>
    </div>
  </section>`;
}
