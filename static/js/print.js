// Makes each button marked data-print open the browser's print dialog.
for (const button of document.querySelectorAll("[data-print]")) {
  button.addEventListener("click", () => window.print());
}

// A link that ends with #print opens it at once. Reloading, or coming back, does not.
if (location.hash === "#print") {
  history.replaceState(history.state, "", location.pathname + location.search);
  window.addEventListener("load", () => document.fonts.ready.then(() => requestAnimationFrame(() => window.print())));
}
