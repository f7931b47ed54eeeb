// A menu above some rows gives its choice to the same column in each of them.
for (const menu of document.querySelectorAll("[data-for-all]")) {
  menu.addEventListener("change", () => {
    const column = `[data-column="${menu.dataset.forAll}"] select`;
    for (const select of menu.closest("[data-rows]").querySelectorAll(column)) {
      select.value = menu.value || select.value;
    }
    menu.value = "";
  });
}
