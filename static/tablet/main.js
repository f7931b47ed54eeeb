// The tablet: it shows the screen that the server's latest snapshot names.

import { Gate, useAdultPick } from "./adult/gate.js";
import { useLink } from "./link.js";
import { Over } from "./screens/over.js";
import { Pick } from "./screens/pick.js";
import { Play } from "./screens/play.js";
import { Trouble } from "./screens/trouble.js";
import { Notice, Paused, Wait } from "./screens/wait.js";
import { Settling } from "./settling.js";
import { unlockSound } from "./sound.js";
import { listenToTouches } from "./touch.js";
import { html, render, useEffect, useLayoutEffect, useState } from "./ui.js";

const SCREENS = { pick: Pick, wait: Wait, play: Play, paused: Paused, over: Over };

const root = document.getElementById("tablet");
const measure = () => ({ width: root.clientWidth, height: root.clientHeight });

function useSize() {
  const [size, setSize] = useState(measure);
  useEffect(() => window.addEventListener("resize", () => setSize(measure())), []);
  return size;
}

function Tablet() {
  const { snapshot, panel, trouble, send } = useLink(root.dataset.socket, root.dataset.build);
  const size = useSize();
  const screen = snapshot ? snapshot.screen : "wait";
  const [adult, allowPick] = useAdultPick(screen);
  const [gateOpen, setGateOpen] = useState(false);
  // A page that opens on the pictures replaces nothing that a finger was tapping.
  const shown = snapshot ? [screen, snapshot.table || 0] : ["pick", 0];

  useLayoutEffect(() => {
    if (snapshot) document.body.dataset.screen = screen;
  }, [screen, Boolean(snapshot)]);

  useLayoutEffect(() => {
    document.body.dataset.revision = (snapshot && snapshot.revision) || 0;
  }, [snapshot]);

  return html`<${Settling} moment=${[...shown, gateOpen, trouble, size.width > size.height].join()}>
      ${snapshot
        ? html`<${SCREENS[screen]} key="${screen} ${snapshot.table}" snapshot=${snapshot} send=${send} adult=${adult} ...${size} />`
        : html`<${Notice} icon="hourglass" title="Un instant…" />`}
    <//>
    ${snapshot && html`<${Gate} key="gate" snapshot=${snapshot} panel=${panel} send=${send} allowPick=${allowPick} onToggle=${setGateOpen} />`}
    <${Trouble} key="trouble" cause=${trouble} />`;
}

listenToTouches();
unlockSound();
if (!window.dedoTooOld) {
  root.textContent = "";
  render(html`<${Tablet} />`, root);
}
