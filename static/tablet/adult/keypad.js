// The lock on the gate. One wrong digit closes it, and the next try has another riddle.

import { html, useState } from "../ui.js";
import { newRiddle } from "./riddle.js";

const KEYS = "123456789".split("");

export function Keypad({ onPassed, onFailed }) {
  const [{ words, digits }] = useState(newRiddle);
  const [typed, setTyped] = useState("");

  function press(key) {
    if (typed + key === digits) onPassed();
    else if (digits.startsWith(typed + key)) setTyped(typed + key);
    else onFailed();
  }

  return html`<div class="keypad">
    <div class="keypad__riddle">
      <p>Tapez ces nombres en chiffres.</p>
      <ol>
        ${words.map((word, index) => html`<li><span data-riddle>${word}</span><b>${typed.slice(2 * index, 2 * index + 2)}</b></li>`)}
      </ol>
    </div>
    <div class="keypad__keys">${KEYS.map((key) => html`<button onClick=${() => press(key)}>${key}</button>`)}</div>
  </div>`;
}
