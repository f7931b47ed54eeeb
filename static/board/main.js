// The page of a game at the board.

import { ignoreHeldKeys } from "../tablet/keys.js";
import { unlockSound } from "../tablet/sound.js";
import { listenToTouches } from "../tablet/touch.js";
import { html, render, useEffect, useState } from "../tablet/ui.js";
import { Game } from "./game.js";
import { useLink } from "./link.js";
import { Menu } from "./menu.js";
import { Opening } from "./opening.js";
import { ROOT, useSize } from "./frame.js";
import { listenToTheTeacher } from "./remote.js";

const QUIET = "dedo-board-quiet";

function Board() {
  const { snapshot, error, send } = useLink();
  const { scale, ...size } = useSize();
  // The history remembers it, so that a reload shows even a finished game again, while a link begins another.
  const [screen, setScreen] = useState(history.state);
  const [menu, setMenu] = useState(false);
  const [voice, setVoice] = useState(!localStorage.getItem(QUIET));
  useEffect(() => (voice ? localStorage.removeItem(QUIET) : localStorage.setItem(QUIET, "1")), [voice]);

  const show = (/** @type {string} */ name) => () => {
    history.replaceState(name, "");
    setScreen(name);
    setMenu(false);
  };
  useEffect(() => {
    if (screen === "opening") send({ type: "open" }).then((done) => show(done ? "game" : "title")());
  }, []);
  const play = screen === "game" ? snapshot.play : null;
  const shared = { play, pupils: snapshot.pupils, send, voice, again: show("anew"), openMenu: () => setMenu(true), ...size };
  const unfinished = snapshot.play !== null && !snapshot.play.view.winners;

  if (screen === "opening") return null;

  return html`<div class="board drawing" data-revision=${snapshot.revision} style=${{ ...size, transform: `scale(${scale})` }}>
    <div class="whole" hidden=${menu}>
      ${play
        ? html`<${Game} ...${shared} />`
        : html`<${Opening} unfinished=${unfinished} resumes=${screen !== "anew"} enter=${show("game")} ...${shared} />`}
    </div>
    ${menu && html`<${Menu} ...${shared} setVoice=${setVoice} close=${() => setMenu(false)} />`}
    ${error && html`<p class="trouble" role="alert">${error}</p>`}
  </div>`;
}

if (!history.state) history.replaceState("opening", "");
ignoreHeldKeys();
listenToTheTeacher();
listenToTouches();
unlockSound();
ROOT.textContent = "";
render(html`<${Board} />`, ROOT);
