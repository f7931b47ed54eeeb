// Shows the chosen class's preview in place, so that Back returns to the choice, which is kept nowhere else.
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const choice = [...main.childNodes];
const form = /** @type {HTMLFormElement} */ (main.querySelector("[data-roster-choice]"));
/** @type {ChildNode[]} */
let preview = [];

/** @param {HTMLButtonElement} button */
async function fetchPreview(button) {
  const body = new FormData(form);
  body.set(button.name, button.value);
  const response = await fetch(form.action, { method: "POST", body }).catch(() => null);
  if (!response?.ok || response.redirected) return null;
  return new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
}

form.addEventListener("submit", async (event) => {
  if (!(event.submitter instanceof HTMLButtonElement) || !form.hasAttribute("data-roster-choice")) return;
  event.preventDefault();
  const fetched = await fetchPreview(event.submitter);
  if (!fetched) {
    // Sent the plain way, it shows what went wrong.
    form.removeAttribute("data-roster-choice");
    form.requestSubmit(event.submitter);
    return;
  }
  preview = [...fetched.childNodes];
  history.pushState("preview", "");
  main.replaceChildren(...preview);
  window.scrollTo(0, 0);
});

window.addEventListener("popstate", ({ state }) => main.replaceChildren(...(state === "preview" ? preview : choice)));
