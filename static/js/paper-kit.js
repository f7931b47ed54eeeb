// Redraws a paper kit's pages as soon as she changes what to print, and keeps her place in the form.

const form = /** @type {HTMLFormElement} */ (document.querySelector("[data-kit]"));
const CHANGED = "dedo-kit-changed";

form.addEventListener("change", ({ target }) => {
  sessionStorage.setItem(CHANGED, /** @type {HTMLElement} */ (target).id);
  // The pages in view are no longer those that she asks for.
  /** @type {HTMLButtonElement} */ (form.querySelector("[data-print]")).disabled = true;
  const query = new URLSearchParams();
  new FormData(form).forEach((value, name) => query.append(name, String(value)));
  // Back then leads to the game, not through each tick.
  location.replace(`?${query}`);
});

document.getElementById(sessionStorage.getItem(CHANGED) ?? "")?.focus();
sessionStorage.removeItem(CHANGED);
