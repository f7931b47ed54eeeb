// The whole class's five minutes: one slide at each press, with the answer after each question.

import { box } from "../tablet/geometry.js";
import { ignoreHeldKeys } from "../tablet/keys.js";
import { classes, html, render, useState } from "../tablet/ui.js";
import { Bar, FullScreen, Key } from "./bar.js";
import { given, LABELS, ROOT, useSize } from "./frame.js";
import { Props } from "./props.js";
import { listenToTheTeacher, useRemote } from "./remote.js";

/** @type {{title: string, say: string, show: import("./props.js").Prop[], is_question: boolean, is_answer: boolean}[]} */
const SLIDES = given("slides");
const DONE = /** @type {HTMLButtonElement | null} */ (document.querySelector("#done button"));
const WORDS = 180;
const BAR = 88;
const EDGE = 18;

const leave = () => location.assign(ROOT.dataset.leave || "/");

function Together() {
  const { scale, width, height } = useSize();
  // At 0 there is only the title, since the first slide may be one that is seen for two seconds.
  const [place, setPlace] = useState(Math.min(history.state || 0, SLIDES.length));
  const goTo = (/** @type {number} */ other) => {
    history.replaceState(other, "");
    setPlace(other);
  };
  const slide = SLIDES[place - 1];
  const previous = () => goTo(Math.max(0, place - 1));
  let main = { label: !slide ? LABELS.begin : slide.is_question ? LABELS.check : LABELS.next, run: () => goTo(place + 1) };
  if (place === SLIDES.length) main = DONE ? { label: DONE.textContent || "", run: () => DONE.click() } : { label: LABELS.close, run: leave };
  useRemote({ next: main.run, previous });

  const felt = { x: EDGE, y: WORDS, width: width - 2 * EDGE, height: height - WORDS - BAR - EDGE };
  return html`<div class="board drawing" style=${{ width, height, transform: `scale(${scale})` }}>
    ${slide
      ? html`<header class="slide__words" aria-live="polite"><p>${slide.title}</p><h1 class=${classes("", { slide__answer: slide.is_answer })}>${slide.say}</h1></header>
          <div class="slide__felt" style=${box(felt)}><${Props} props=${slide.show} width=${felt.width} height=${felt.height} /></div>`
      : html`<div class="opening"><h1>${SLIDES[SLIDES.length - 1].title.split(" · ")[0]}</h1><p class="opening__small">${LABELS.remote}</p></div>`}
    <${Bar} main=${main}>
      <${Key} label=${LABELS.leave} run=${leave} />
      <${FullScreen} />
      <${Key} label=${LABELS.back} run=${previous} disabled=${!slide} />
    <//>
  </div>`;
}

ignoreHeldKeys();
listenToTheTeacher();
ROOT.textContent = "";
render(html`<${Together} />`, ROOT);
