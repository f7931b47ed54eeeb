// One pupil's card: the number, which can be typed, and the one question to ask.

import { html, useState } from "../vendor/preact-htm.js";
import { all } from "./elements.js";
import { explained, judged, noted, questionOf, remarked } from "./sitting.js";

/**
 * @typedef {import("./sitting.js").Card} Card
 * @typedef {import("./main.js").Setup} Setup
 * @typedef {(change: import("./sitting.js").Change, pressed?: string) => void} Apply
 */

const VERDICTS = ["right", "helped", "wrong"];
const LEVELS = ["not-yet", "on-the-way", "acquired"];
/** @type {Record<string, string>} */
const SIGNS = { right: "M3.5 10.5l4.5 4.5 8.5-10", helped: "M2.5 11.5c2.5-6 5-4.5 7.5-1.5s5 4.5 7.5-1.5", wrong: "M5 5l10 10M15 5L5 15" };
const LONGEST_REMARK = 300;

/** @param {string} sentence */
const withBoldNumbers = (sentence) => sentence.split(/(\d+)/).map((piece, index) => (index % 2 ? html`<b>${piece}</b>` : piece));

/**
 * A number that turns into a field when it is touched. Enter goes on to the next one.
 * @param {{setup: Setup, label: string, look: string, typed: number | null, onNumber: (number: number | null) => void, children: unknown}} props
 */
export function NumberField({ setup, label, look, typed, onNumber, children }) {
  const [draft, setDraft] = useState("");
  const [isWrong, setWrong] = useState(false);

  /** @param {Event & {target: HTMLInputElement}} event */
  function commit({ target }) {
    const text = target.value.trim();
    const wrong = !/^\d*$/.test(text) || Number(text) > setup.largest;
    setWrong(wrong);
    if (wrong) return false;
    if (text !== String(typed === null ? "" : typed)) onNumber(text ? Number(text) : null);
    return true;
  }

  /** @param {FocusEvent & {target: HTMLInputElement}} event */
  function begin({ target }) {
    if (!isWrong) setDraft((target.value = typed === null ? "" : String(typed)));
    target.select();
  }

  /** @param {KeyboardEvent & {target: HTMLInputElement}} event */
  function onKeyDown(event) {
    if (event.key !== "Enter" || !commit(event)) return;
    const fields = all(document, ".number input");
    const next = fields[fields.indexOf(event.target) + 1];
    // The change has to be drawn first, or leaving the field would send it again.
    setTimeout(() => (next ? next.focus() : event.target.blur()));
  }

  return html`<label class="number number--${isWrong ? "wrong" : look}">
      <span>${children}</span>
      <input
        inputmode="numeric" pattern="[0-9]*" enterkeyhint="next" autocomplete="off" maxlength="3" aria-label=${label} aria-invalid=${isWrong} value=${draft}
        onInput=${(/** @type {{target: HTMLInputElement}} */ { target }) => setDraft(target.value)} onFocus=${begin} onBlur=${commit} onKeyDown=${onKeyDown}
      />
    </label>
    ${isWrong && html`<p class="field__error child__error" role="alert">${setup.labels.outOfRange.replace("%(largest)d", String(setup.largest))}</p>`}`;
}

/** @param {{setup: Setup, chosen: string, onLevel: (level: string) => void}} props */
export const Levels = ({ setup, chosen, onLevel }) =>
  html`<div class="child__buttons child__buttons--levels">
    ${LEVELS.map((level) => html`<button aria-pressed=${String(level === chosen)} onClick=${() => onLevel(level)}>${setup.labels[level]}</button>`)}
  </div>`;

/** @param {{setup: Setup, card: Card, pressed?: string, apply: Apply}} props */
function Asking({ setup: { labels }, card, pressed, apply }) {
  const question = questionOf(card);
  /** @type {(label: string, run: () => import("./sitting.js").Change, look?: string) => unknown} */
  const button = (label, run, look = "") =>
    html`<button key=${label} class="${look} ${label === pressed ? "is-pressed" : ""}" onClick=${() => apply(run(), label)}>${label}</button>`;
  if (card.missed) {
    const { after_a_miss: recalled, wrong_answers: answers } = card.missed.question;
    return html`<p class="child__sentence child__sentence--recalled" aria-live="polite">${recalled}</p>
      <div class="child__buttons child__buttons--given">
        ${answers.map((given) => button(given === "all" ? labels.all : String(given), () => explained(card, given)))}${button(labels.other, () => explained(card))}
      </div>`;
  }
  if (!question) return null;
  return html`<p class="child__sentence" aria-live="polite" data-sentence>${withBoldNumbers(question.sentence)}</p>
    <div class="child__buttons">${VERDICTS.map((verdict) => button(labels[verdict], () => judged(card, verdict), `is-${verdict}`))}</div>`;
}

/** @type {(setup: Setup, card: Card) => string} */
function statusOf({ labels, asks }, card) {
  if (card.missed || questionOf(card)) return "";
  if (card.noted && (card.resting || !asks)) return labels.noted;
  if (!asks) return "";
  if (card.resting && card.absent) return labels.absent;
  if (card.resting && Array.isArray(card.step)) return labels.canWait;
  return card.step === null ? labels.needsNetwork : card.verdicts.length > 0 ? labels.enough : labels.known;
}

/** @param {{setup: Setup, card: Card, pressed?: string, apply: Apply}} props */
export function PupilCard({ setup, card, pressed, apply }) {
  const [isOpen, setOpen] = useState(setup.cards.length === 1);
  const [remark, setRemark] = useState(/** @type {string | null} */ (null));
  const { labels, entries } = setup;
  const topic = { ...setup.topic, day: setup.day };
  const status = statusOf(setup, card);
  const isSure = card.certainty === "sure";

  /** @param {{target: HTMLInputElement}} event */
  function commitRemark({ target }) {
    if (target.value.trim() !== card.note.text) apply(remarked(card, topic, target.value.trim()));
    setRemark(null);
  }

  return html`<li class="card child" data-pupil=${card.pupil} aria-busy=${String(Boolean(pressed))}>
    <div role="group" aria-label=${card.name}>
      <div class="child__head">
        <h2><button class="pupil pupil--long" title=${labels.remark} aria-expanded=${String(isOpen)} onClick=${() => setOpen(!isOpen)}><img src=${card.picture} alt="" />${card.name}</button></h2>
        <span class="child__status">
          ${status ||
          card.verdicts.map((verdict) => html`<svg class="sign verdict--${verdict}" viewBox="0 0 20 20" role="img" aria-label=${labels[verdict]}><path d=${SIGNS[verdict]} /></svg>`)}
          ${card.resting && Array.isArray(card.step) &&
          html` · <button class="link-button" onClick=${() => apply({ card: { ...card, resting: false, asking: true } })}>${labels.check}</button>`}
        </span>
        ${topic.in_numbers &&
        html`<${NumberField}
          setup=${setup} label="${labels.number} (${card.name})" look=${isSure ? "sure" : "unsure"} typed=${card.note.reach}
          onNumber=${(/** @type {number | null} */ reach) => apply(noted(card, topic, { reach }))}
        >
          ${card.value === null ? labels[card.certainty] : html`<span data-reach="${card.pupil} ${topic.topic}">${card.value}</span>${isSure ? "" : "\u00a0?"}`}
        <//>`}
      </div>
      ${card.disputed !== null && html`<p class="child__doubt">${labels.disputed.replace("%(n)d", String(card.disputed))}</p>`}
      ${topic.in_numbers
        ? html`<${Asking} setup=${setup} card=${card} pressed=${pressed} apply=${apply} />`
        : html`<${Levels} setup=${setup} chosen=${card.level} onLevel=${(/** @type {string} */ level) => level === card.note.level || apply(noted(card, topic, { level }))} />`}
      ${(isOpen || card.note.text) &&
      html`<div class="field child__more">
        <input
          aria-label="${labels.remark} (${card.name})" placeholder=${labels.remark} maxlength=${LONGEST_REMARK} enterkeyhint="done" value=${remark === null ? card.note.text : remark}
          onInput=${(/** @type {{target: HTMLInputElement}} */ { target }) => setRemark(target.value)} onBlur=${commitRemark}
          onKeyDown=${(/** @type {KeyboardEvent & {target: HTMLElement}} */ { key, target }) => key === "Enter" && target.blur()}
        />
        ${isOpen && entries[card.pupil] && html`<a class="small" href=${entries[card.pupil]}>${labels.entries}</a>`}
      </div>`}
    </div>
  </li>`;
}
