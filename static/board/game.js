// A game in progress: who is at the board, the question, the table, and the teacher's buttons.

import { box } from "../tablet/geometry.js";
import { useNews } from "../tablet/play/news.js";
import { wholeTask } from "../tablet/play/task.js";
import { html } from "../tablet/ui.js";
import { useAnswering } from "./answering.js";
import { Bar, FullScreen, Key, Repeat, Signals, Verdicts } from "./bar.js";
import { LABELS, ROOT } from "./frame.js";
import { SETUP } from "./page.js";
import { AtTheBoard, Teams, Winners } from "./people.js";
import { useRemote, usesRemote } from "./remote.js";
import { useSpeaking } from "./speaking.js";
import { Table } from "./table.js";

const MARGIN = 18;
const TOP = 140;
const BAR = 88;
const CARD = 290;
const SAYING = 62;

/**
 * As large as one line allows, and then two.
 * @type {(text: string, width: number) => number}
 */
const sizeOf = ({ length }, width) => Math.min(52, Math.max((width * 1.85) / length, Math.min(35, (width * 3.3) / length)));

/**
 * @param {{
 *   play: import("./page.js").Play, pupils: import("./page.js").Pupil[], send: import("./page.js").Send, voice: boolean,
 *   openMenu: () => void, again: () => void, width: number, height: number,
 * }} props
 */
export function Game({ play, pupils, send, voice, openMenu, again, width, height }) {
  const { view, words } = play;
  const child = pupils.find(({ id }) => id === play.child);
  const { roll } = useNews(view);
  const { beat, count, repeat } = useSpeaking(play, child, voice);
  const sent = (beat && play.lesson) || play.task;
  const task = sent && wholeTask(sent, view.board);
  const answering = useAnswering(play, task, send);
  const winners = play.turn ? view.winners : undefined;

  useRemote({
    next: winners ? again : answering.next,
    previous: answering.previous,
    other(key) {
      if (key.toLowerCase() === "c") count();
      else if (answering.scene.isOpen(`face:${key}`)) answering.scene.press(`face:${key}`);
    },
  });

  // The fiche's first and last sentences, for the teacher to say.
  const saying = winners ? SETUP.closing : (!play.turn || play.is_first) && SETUP.opening;
  const top = TOP + (saying ? SAYING : 0);
  const area = { x: MARGIN, y: top, width: width - 2 * MARGIN, height: height - top - BAR - MARGIN };
  const title = beat ? beat.say : words.title;
  const hint = play.turn ? (beat ? "" : words.hint) : words.say.join(" ");
  const room = area.width - (play.turn ? CARD : 0) - 100;

  return html`<header class="headline" data-moment=${play.moment}>
      ${winners ? html`<${Winners} play=${play} winners=${winners} />` : play.turn > 0 && html`<${AtTheBoard} play=${play} child=${child} width=${CARD} />`}
      <div class="headline__words" aria-live="polite">
        <h1 style=${{ fontSize: sizeOf(title, room) }}>${title}</h1>
        ${hint && html`<p style=${{ fontSize: Math.max(20, Math.min(28, (room * 2) / hint.length)) }}>${hint}</p>`}
      </div>
      <div class="headline__keys"><${FullScreen} /><${Repeat} repeat=${repeat} /></div>
    </header>
    ${saying && html`<p class="saying" style=${box({ ...area, y: TOP - 6, height: SAYING - 4 })}>${saying}</p>`}
    <div key="table" class="board__table" style=${box(area)}>
      ${play.turn
        ? html`<${Table} play=${play} task=${task} answering=${answering} lit=${(beat && beat.lit) || {}} roll=${roll} voice=${voice} ...${area} />`
        : html`<${Teams} play=${play} pupils=${pupils} ...${area} />`}
    </div>
    ${answering.cycles && usesRemote() && html`<p class="remote-hint">${LABELS.cycling}</p>`}
    <${Bar} main=${winners ? { label: LABELS.newGame, run: again } : answering.main} openMenu=${openMenu}>
      <${Key} label=${play.is_first ? LABELS.showTeams : LABELS.undo} run=${answering.undo} aimed=${answering.onUndo} disabled=${!play.can_undo} />
      ${(!play.turn || (play.is_first && !play.lesson && !play.signals.length)) && html`<${Key} key="settings" label=${LABELS.settings} run=${again} />`}
      ${winners && html`<a key="leave" class="key" href=${ROOT.dataset.leave}>${LABELS.leave}</a>`}
      ${play.lesson && html`<${Key} key="count" label=${LABELS.count} run=${count} />`}
      ${child && task && !play.reveal && html`<${Key} key="another" label=${LABELS.anotherChild} run=${() => send({ type: "step", to: "another-child" })} />`}
      ${child && play.can_observe && html`<${Verdicts} play=${play} child=${child} send=${send} />`}
      ${play.signals.length > 0 && !play.lesson && html`<${Signals} play=${play} send=${send} />`}
    <//>`;
}
