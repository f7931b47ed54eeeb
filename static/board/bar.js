// The teacher's buttons, along the bottom.

import { classes, html, pictureUrl } from "../tablet/ui.js";
import { LABELS } from "./frame.js";
import { enterFullScreen } from "./remote.js";

const VERDICTS = ["right", "helped", "wrong"];

/** @type {(label: string, path: string, onClick: () => void) => unknown} */
const small = (label, path, onClick) =>
  html`<button class="key key--icon" aria-label=${label} title=${label} onClick=${onClick}><svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg></button>`;

/** @param {{main: import("./answering.js").Action, openMenu?: () => void, children: unknown}} props */
export function Bar({ main, openMenu, children }) {
  return html`<footer class="bar-of-keys" lang=${document.body.dataset.language}>
    ${openMenu && small(LABELS.menu, "M4 6h16M4 12h16M4 18h16", openMenu)}
    ${children}
    <button class="key key--main" onClick=${main.run}>${main.label}</button>
  </footer>`;
}

export const FullScreen = () =>
  document.fullscreenEnabled &&
  small(LABELS.fullScreen, "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", () => (document.fullscreenElement ? document.exitFullscreen() : enterFullScreen()));

/** @param {{repeat: () => void}} props */
export const Repeat = ({ repeat }) => small(LABELS.repeat, "M4 10v4h3l5 4V6l-5 4zM16 9q2 3 0 6M19 6q4 6 0 12", repeat);

/** @param {{play: import("./page.js").Play, child: import("./page.js").Pupil, send: import("./page.js").Send}} props */
export function Verdicts({ play, child, send }) {
  const given = play.reveal && play.reveal.verdict;
  const about = LABELS.noteFor.replace("%(name)s", () => child.name);
  return html`<div class="verdicts" role="group" aria-label=${about}>
    <small>${about}</small>
    ${VERDICTS.map(
      (verdict) => html`<button aria-pressed=${String(verdict === given)} onClick=${() => send({ type: "verdict", verdict: verdict === given ? null : verdict })}>
        ${LABELS[verdict]}
      </button>`,
    )}
  </div>`;
}

/** @param {{play: import("./page.js").Play, send: import("./page.js").Send}} props */
export function Signals({ play, send }) {
  return html`<div class="verdicts">
    <small>${play.signals[0].label}</small>
    ${play.signals.map(({ move, label, seat }) => {
      const { name, picture } = play.players[seat];
      return html`<button aria-label="${label} (${name})" onClick=${() => send({ type: "signal", move })}><img src=${pictureUrl(picture)} alt="" /></button>`;
    })}
  </div>`;
}

/** @param {{label: string, run: () => void, aimed?: boolean, disabled?: boolean}} props */
export const Key = ({ label, run, aimed, disabled }) =>
  html`<button class=${classes("key", { "key--aimed": aimed })} disabled=${disabled} onClick=${run}>${label}</button>`;
