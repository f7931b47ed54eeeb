// Offers, beside the presets, only the steps and saved versions of the game that is chosen.

/** All the options of each list. Safari shows a hidden one, so they are taken out. @type {Map<HTMLSelectElement, HTMLOptionElement[]>} */
const offered = new Map();

/** @param {HTMLSelectElement} select */
function narrow(select) {
  const game = new FormData(select.form ?? undefined).get(select.dataset.versionsOf ?? "");
  const [options, chosen] = [offered.get(select) ?? [...select.options], select.value];
  offered.set(select, options);
  const its = options.filter((option) => !option.dataset.game || option.dataset.game === game);
  select.replaceChildren(...its);
  select.value = its.some((option) => option.value === chosen) ? chosen : "";
  select.form?.querySelectorAll("[data-version-of]").forEach((reminder) => {
    reminder.toggleAttribute("hidden", reminder.getAttribute("data-version-of") !== select.value);
  });
}

function narrowAll() {
  document.querySelectorAll("select[data-versions-of]").forEach((select) => narrow(/** @type {HTMLSelectElement} */ (select)));
}

document.addEventListener("change", narrowAll);
window.addEventListener("pageshow", narrowAll);
