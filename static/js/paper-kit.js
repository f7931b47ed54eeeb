// Redraws the pages to print as soon as the teacher changes a choice, and keeps her place in the form.

const CHANGED = "dedo-kit-changed";

for (const form of /** @type {NodeListOf<HTMLFormElement>} */ (document.querySelectorAll("form[data-redraws]"))) {
  form.addEventListener("change", ({ target }) => {
    sessionStorage.setItem(CHANGED, /** @type {HTMLElement} */ (target).id);
    // The pages in view are no longer those that she asks for.
    /** @type {HTMLButtonElement} */ (document.querySelector("[name=print]")).disabled = true;
    if (form.method === "post") return form.submit();
    const query = new URLSearchParams();
    new FormData(form).forEach((value, name) => query.append(name, String(value)));
    // Back then leads to the game, not through each tick.
    location.replace(`?${query}`);
  });
}

document.getElementById(sessionStorage.getItem(CHANGED) ?? "")?.focus();
sessionStorage.removeItem(CHANGED);
