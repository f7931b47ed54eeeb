// The grid of observations: one value for all, Enter for the next child, and a warning before work is lost.
for (const form of document.querySelectorAll("[data-observe]")) {
  const inputs = [...form.querySelectorAll("input")];
  const values = inputs.filter((input) => input.type === "number" || input.type === "radio");
  const own = values.filter((input) => input.closest("[data-row]"));
  const setApart = new Set();
  let unsaved = false;

  for (const input of values) {
    input.addEventListener("input", () => {
      if (own.includes(input)) {
        setApart.add(input.name);
        return;
      }
      for (const each of own.filter(({ name }) => !setApart.has(name))) {
        if (each.type === "radio") each.checked = each.value === input.value;
        else each.value = input.value;
      }
    });
  }
  form.querySelector("[data-for-all]")?.removeAttribute("hidden");

  const typed = inputs.filter((input) => input.type === "number" || input.name === "name");
  typed.slice(0, -1).forEach((input, index) => {
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      typed[index + 1].focus();
      typed[index + 1].select();
    });
  });

  form.addEventListener("input", () => (unsaved = true));
  form.addEventListener("submit", () => (unsaved = false));
  window.addEventListener("beforeunload", (event) => {
    if (!unsaved) return;
    event.preventDefault();
    // If she stays, the lists above the grid must again say what the grid is about.
    setTimeout(() => [...document.forms].find((each) => each.hasAttribute("data-filters"))?.reset());
  });
}
