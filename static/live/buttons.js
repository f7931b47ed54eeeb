// The buttons for the controls that the server offers.

import { classes, html, useEffect, useState } from "../tablet/ui.js";

export const CONFIRM_MS = 15000;

function Button({ control: { action, label, urgent, question }, order, small }) {
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    const timer = asking ? setTimeout(() => setAsking(false), CONFIRM_MS) : null;
    return () => clearTimeout(timer);
  }, [asking]);

  function press(event) {
    // The second half of a double click would answer the question, or press what took this button's place.
    if (event.detail > 1) return;
    const mustAsk = Boolean(question) && !asking;
    setAsking(mustAsk);
    if (!mustAsk) order(action);
  }

  const kind = classes("button", { "button--small": small, "button--gold": urgent, "button--danger": asking });
  return html`<button class=${kind} onClick=${press}>${(asking && question) || label}</button>`;
}

export function Buttons({ controls = [], ...shared }) {
  return controls.map((control) => html`<${Button} key=${control.action} control=${control} ...${shared} />`);
}
