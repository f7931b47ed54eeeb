// Another game, with other teams or dice, or going back to the one that is under way.

import { Die } from "../tablet/figures/die.js";
import { range } from "../tablet/geometry.js";
import { Scene, STILL } from "../tablet/scene.js";
import { html, pictureUrl, useState } from "../tablet/ui.js";
import { Bar, FullScreen, Key } from "./bar.js";
import { LABELS, ROOT } from "./frame.js";
import { SETUP } from "./page.js";
import { useRemote } from "./remote.js";

const TEAMS = ["sun", "moon", "star", "cloud"].map((key) => `../board/teams/${key}`);
const FACES = ["dots", "fingers", "digits"];

/** @param {{on: boolean, choose: () => void, children: unknown}} props */
const Option = ({ on, choose, children }) => html`<button class="option" aria-pressed=${String(on)} onClick=${choose}>${children}</button>`;

/** @param {{teams: number}} props */
function LineUp({ teams }) {
  const robots = range(Math.max(0, SETUP.fewest - teams)).map(() => "robot");
  return html`<span>${[...TEAMS.slice(0, teams), ...robots].map((key) => html`<img src=${pictureUrl(key)} alt="" />`)}</span>
    ${teams > 1 ? LABELS.teams.replace("%(count)s", String(teams)) : LABELS.againstRobot}`;
}

/**
 * `resumes` is whether going on with an unfinished game is what "next" does.
 * @param {{
 *   unfinished: boolean, resumes: boolean, send: import("./page.js").Send, enter: () => void, openMenu: () => void,
 * }} props
 */
export function Opening({ unfinished, resumes, send, enter, openMenu }) {
  const [chosen, setChosen] = useState({ teams: SETUP.teams, real_dice: SETUP.real_dice, faces: SETUP.faces });
  const [anew, setAnew] = useState(!resumes);
  const choose = (/** @type {Partial<typeof chosen>} */ changes) => () => {
    setChosen({ ...chosen, ...changes });
    setAnew(true);
  };
  const begin = { label: LABELS.begin, run: () => send({ type: "start", ...chosen }).then((done) => done && enter()) };
  const resume = { label: LABELS.resume, run: enter };
  const main = unfinished && !anew ? resume : begin;
  const following = SETUP.line_ups.find((teams) => teams > chosen.teams);

  useRemote({
    next: main.run,
    previous() {
      if (main === resume) choose({ teams: SETUP.line_ups[0] })();
      else if (following || !unfinished) choose({ teams: following || SETUP.line_ups[0] })();
      else setAnew(false);
    },
  });

  const fresh = main === begin;
  return html`<div class="opening" lang=${document.body.dataset.language}>
      <div class="headline__keys"><${FullScreen} /></div>
      <h1>${SETUP.name}</h1>
      <p class="opening__summary">${SETUP.summary}</p>
      <p class="opening__small">${SETUP.version}</p>
      <div class="options options--large" role="group" aria-label=${LABELS.whoPlays}>
        ${SETUP.line_ups.map((teams) => html`<${Option} on=${fresh && teams === chosen.teams} choose=${choose({ teams })}><${LineUp} teams=${teams} /><//>`)}
      </div>
      ${SETUP.dice_advice &&
      html`<div class="options" role="group" aria-label=${LABELS.dice}>
        ${(SETUP.numerals ? [] : FACES).map(
          (faces) => html`<${Option} on=${fresh && faces === chosen.faces} choose=${choose({ faces })}>
            <span class="option__die" aria-hidden="true"><${Scene.Provider} value=${{ ...STILL, faces }}><${Die} face=${3} /><//></span>${LABELS[faces]}
          <//>`,
        )}
        <${Option} on=${fresh && chosen.real_dice} choose=${choose({ real_dice: !chosen.real_dice })}><span class="option__box"></span>${LABELS.realDice}<//>
      </div>`}
      <p class="opening__small">${fresh && unfinished ? LABELS.replaces : fresh && chosen.real_dice ? SETUP.dice_advice : LABELS.remote}</p>
    </div>
    <${Bar} main=${main}>
      <a class="key" href=${ROOT.dataset.leave}>${LABELS.leave}</a>
      <${Key} label=${LABELS.whoIsHere} run=${openMenu} />
      ${unfinished && (fresh ? html`<${Key} ...${resume} />` : html`<${Key} label=${LABELS.newGame} run=${() => setAnew(true)} />`)}
    <//>`;
}
