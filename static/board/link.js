// Sending one press at a time, each of which brings back the whole screen.

import { useRef, useState } from "../tablet/ui.js";
import { LABELS, ROOT } from "./frame.js";
import { FIRST_SNAPSHOT } from "./page.js";

const PATIENCE_MS = 10000;

/** @param {object} press */
function post(press) {
  const headers = { "Content-Type": "application/json", "X-CSRFToken": ROOT.dataset.csrf || "" };
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  return fetch(ROOT.dataset.presses || "", { method: "POST", headers, body: JSON.stringify(press), signal: giveUp.signal });
}

export function useLink() {
  const [{ snapshot, error }, show] = useState({ snapshot: FIRST_SNAPSHOT, error: "" });
  const sending = useRef(false);

  /** @type {import("./page.js").Send} */
  async function send(press) {
    if (sending.current) return false;
    sending.current = true;
    try {
      const response = await post({ ...press, revision: snapshot.revision });
      // The teacher has been signed out, or has signed in again elsewhere.
      if (response.redirected || response.status === 403) location.reload();
      const reply = await response.json();
      show({ snapshot: reply.snapshot || snapshot, error: reply.error });
      return !reply.error;
    } catch {
      show({ snapshot, error: LABELS.unreachable });
      return false;
    } finally {
      sending.current = false;
    }
  }

  return { snapshot, error, send };
}
