// Shows a pupil at a table as soon as it is chosen for them.
for (const select of document.querySelectorAll("[data-table] select")) {
  const place = () => document.querySelector(`[data-table="${select.value}"]`).append(select.closest("li"));
  place();
  select.addEventListener("change", () => {
    place();
    select.focus();
  });
}
