// Keeps a game's written rules, and the links to its kit and its fiche, in step with the options that she sets.

const form = /** @type {HTMLFormElement} */ (document.getElementById("settings"));
const rules = /** @type {HTMLElement} */ (document.querySelector("[data-rules]"));
const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("[data-follows-version]"));
// What every form sends beside its own fields stays out of the address.
const NOT_AN_OPTION = /^(_|csrf)/;

let latest = Promise.resolve();
let asked = 0;
let pending = false;

async function follow() {
  const mine = ++asked;
  const query = new URLSearchParams({ rules: "", preset: rules.dataset.rules ?? "" });
  new FormData(form).forEach((value, name) => NOT_AN_OPTION.test(name) || query.append(name, String(value)));
  const reply = await fetch(`${location.pathname}?${query}`).catch(() => null);
  const html = reply?.ok && !reply.redirected ? await reply.text() : null;
  if (mine !== asked) return;
  pending = false;
  // Rules that are no longer those of the form are worse than none.
  rules.innerHTML = html ?? "";
  const version = rules.querySelector("[data-version]")?.getAttribute("data-version");
  if (version) links.forEach((link) => (link.search = version));
}

function changed() {
  pending = true;
  latest = follow();
}

document.addEventListener("input", ({ target }) => {
  if (/** @type {HTMLInputElement} */ (target).form === form) changed();
});

// A click that comes right after a change waits for it, so that she prints what she has set.
for (const link of links) {
  link.addEventListener("click", async (event) => {
    if (!pending && rules.querySelector("[data-version]")) return;
    event.preventDefault();
    if (!pending) changed();
    while (pending) await latest;
    if (rules.querySelector("[data-version]")) location.assign(link.href);
  });
}

// The form may differ from the page already: the browser restores it after Back, and she may be quicker than this script.
window.addEventListener("pageshow", changed);
