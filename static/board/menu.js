// What the teacher seldom needs: who is here, the voice, ending early, and leaving.

import { html } from "../tablet/ui.js";
import { Bar, Key } from "./bar.js";
import { LABELS, ROOT } from "./frame.js";
import { Register } from "./people.js";
import { useRemote } from "./remote.js";

/**
 * `play` is the game on screen, if there is one.
 * @param {{
 *   play: import("./page.js").Play | null, pupils: import("./page.js").Pupil[], send: import("./page.js").Send,
 *   voice: boolean, setVoice: (on: boolean) => void, close: () => void, again: () => void, width: number, height: number,
 * }} props
 */
export function Menu({ play, pupils, send, voice, setVoice, close, again, width, height }) {
  useRemote({ next: close, previous: close, other: (key) => key === "Escape" && close() });
  const step = (/** @type {string} */ to) => () => send({ type: "step", to }).then(close);
  return html`<div class="menu" lang=${document.body.dataset.language}>
    <h1>${LABELS.whoIsHere}</h1>
    <p class="opening__small">${LABELS.touchAbsent}</p>
    <${Register} pupils=${pupils} send=${send} width=${width - 48} height=${height - 300} />
    <div class="options">
      <button class="option" aria-pressed=${String(voice)} onClick=${() => setVoice(!voice)}><span class="option__box"></span>${LABELS.voice}</button>
      ${play && play.can_shorten && html`<${Key} label=${LABELS.lastRound} run=${step("last-round")} />`}
      ${play && play.turn > 0 && !play.view.winners && html`<${Key} label=${LABELS.end} run=${step("end")} />`}
    </div>
    <${Bar} main=${{ label: LABELS.close, run: close }}>
      <a class="key" href=${ROOT.dataset.leave}>${LABELS.leave}</a>
      ${play && html`<${Key} label=${LABELS.newGame} run=${again} />`}
    <//>
  </div>`;
}
