// A game's place, behind everything else, and the character who lives there.

import { box } from "../geometry.js";
import { createContext, html, STATIC, useContext } from "../ui.js";

/** @typedef {{place: string, character: string}} Setting */
/** @typedef {{x: number, y: number, width: number, height: number}} Area */

const Resident = createContext("");

/**
 * Fills its parent. With no `scene` it draws no place, and has no character.
 * @param {{scene?: Setting | null, children?: unknown}} props
 */
export function Scenery({ scene, children }) {
  if (!scene) return html`<div class="whole">${children}</div>`;
  return html`<div class="whole scenery scenery--${scene.place}">
    <div class="whole backdrop" style=${{ backgroundImage: `url("${STATIC}scenes/places/${scene.place}.svg")` }}></div>
    <${Resident.Provider} value=${scene.character}>${children}<//>
  </div>`;
}

/** The character of the `Scenery` around it. @param {{place: Area}} props */
export function Character({ place }) {
  const name = useContext(Resident);
  if (!name) return null;
  return html`<div class="character" style=${box(place)}><img src="${STATIC}scenes/characters/${name}.svg" alt="" /></div>`;
}
