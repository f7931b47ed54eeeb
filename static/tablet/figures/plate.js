// Things on a plate: one of several equal groups, or a collection before and after it changed.

import { box, grid, scatter } from "../geometry.js";
import { html } from "../ui.js";
import { Thing } from "./things.js";

/**
 * With `parts`, the things that came or went stand out, and `lit` counts only those.
 * @param {{figure: {n?: number, text?: string, seed?: number, parts?: number[]}, width: number, lit?: number}} props
 */
export function Plate({ figure, width, lit = 0 }) {
  const { n = 0, text: kind, seed, parts } = figure;
  const [before, after] = parts || [n, n];
  const [count, kept] = [Math.max(before, after), Math.min(before, after)];
  const side = width * 0.68;
  const rim = (width - side) / 2;
  // One size whatever their number, or fewer things would look like more.
  const largest = width * 0.155;
  const cells = seed ? scatter(count, side, side, seed, { least: largest, largest }) : grid(count, side, side, { gap: width * 0.02, largest });
  const firstLit = parts ? kept : 0;
  return html`<span class="whole plate"></span>
    ${cells.map((cell, index) => {
      const changed = index >= kept;
      const isLit = index >= firstLit && index < firstLit + lit;
      return html`<span class=${changed && after > before ? "arrived" : ""} style=${box({ ...cell, x: cell.x + rim, y: cell.y + rim })}>
        <${Thing} kind=${kind} lit=${isLit} gone=${changed && after < before} />
      </span>`;
    })}`;
}
