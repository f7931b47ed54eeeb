// Each player's tokens on a mat, and any pot.

import { Icon } from "../figures/icons.js";
import { Tokens } from "../figures/things.js";
import { box, grid } from "../geometry.js";
import { Portrait } from "../scene.js";
import { html, seatColour } from "../ui.js";

export function Piles({ widget, width, height }) {
  const mats = grid(widget.piles.length, width, height, { ratio: 2.1, gap: 12, largest: 440 });
  return widget.piles.map(({ tokens, seat }, index) => {
    const mat = mats[index];
    const side = Math.min(84, mat.width * 0.24);
    const owner = box({ x: 8, y: (mat.height - side) / 2, width: side, height: side });
    const area = { x: side + 14, y: 8, width: mat.width - side - 26, height: mat.height - 16 };
    const pot = seat === undefined;
    return html`<div class="mat" data-pile=${pot ? "pot" : seat} style=${{ ...box(mat), "--seat": pot ? "var(--gold)" : seatColour(seat) }}>
      ${pot ? html`<span style=${owner}><${Icon} name="purse" /></span>` : html`<${Portrait} seat=${seat} style=${owner} />`}
      <div style=${box(area)}><${Tokens} count=${tokens} width=${area.width} height=${area.height} /></div>
    </div>`;
  });
}
