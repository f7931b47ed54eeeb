// What every page of the board has. It is drawn at about a tablet's size, and enlarged to fill the screen.

import { useEffect, useState } from "../tablet/ui.js";

const LEAST = { width: 1024, height: 700 };

/** @param {string} id */
export const given = (id) => JSON.parse(/** @type {HTMLElement} */ (document.getElementById(id)).textContent || "");

/** @type {Record<string, string>} */
export const LABELS = given("labels");

export const ROOT = /** @type {HTMLElement} */ (document.getElementById("board"));

function measure() {
  const scale = Math.min(ROOT.clientWidth / LEAST.width, ROOT.clientHeight / LEAST.height);
  return { scale, width: ROOT.clientWidth / scale, height: ROOT.clientHeight / scale };
}

/** The size at which to draw, and the scale that then fills the screen. */
export function useSize() {
  const [size, setSize] = useState(measure);
  useEffect(() => window.addEventListener("resize", () => setSize(measure())), []);
  return size;
}
