// The heap that tokens are taken from, and the bowl that they go to.

import { Thing } from "../figures/things.js";
import { box, grid, range } from "../geometry.js";
import { Target, useScene } from "../scene.js";
import { html } from "../ui.js";

export function Heap({ turn, width, height }) {
  const { task } = useScene();
  const taken = turn.taken || [];
  const cells = grid(task.heap, width - 32, height - 32, { gap: 14, largest: 92 });
  return range(task.heap).map((index) => {
    const style = box({ ...cells[index], x: cells[index].x + 16, y: cells[index].y + 16 });
    if (taken.includes(index)) return null;
    return html`<${Target} key=${index} name="token:${index}" label="Prendre un jeton" class="token" style=${style}><${Thing} /><//>`;
  });
}

/** One target, so that it stays large however many tokens it holds: a tap puts the last one back. */
export function Bowl({ turn, width, height }) {
  const cells = grid(turn.taken.length, width, height, { gap: 8, largest: 72 });
  return html`<${Target} name="bowl" label="Remettre un jeton" class="bowl" style=${box({ x: 0, y: 0, width, height })}>
    ${turn.taken.map((token, index) => html`<span key=${token} class="arriving" style=${box(cells[index])}><${Thing} /></span>`)}
  <//>`;
}
