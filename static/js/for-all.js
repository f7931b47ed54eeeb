// A menu above some rows gives its choice to the same column in each of them.
for (const menu of document.querySelectorAll("select")) {
  const column = menu.dataset.forAll;
  if (!column) continue;
  menu.addEventListener("change", () => {
    for (const select of menu.closest("[data-rows]")?.querySelectorAll("select") ?? []) {
      if (select.parentElement?.dataset.column === column) select.value = menu.value || select.value;
    }
    menu.value = "";
  });
}
