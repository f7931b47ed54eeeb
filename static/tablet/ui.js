// Preact, and the addresses of pictures, icons and seat colours.

export * from "../vendor/preact-htm.js";

// The folder's address names the build, and every page has its icon there.
export const STATIC = new URL(".", document.querySelector("link[rel=icon]").href).pathname;

export const pictureUrl = (key) => `${STATIC}pictures/${key}.svg`;
export const iconUrl = (name) => `${STATIC}icons/${name}.svg`;
export const seatColour = (seat) => `var(--seat-${seat})`;

/** `classes("cell", { "is-lit": lit })`. */
export function classes(fixed, switched) {
  return [fixed, ...Object.keys(switched).filter((name) => switched[name])].join(" ");
}
