// Sends each form marked data-filters as soon as one of its fields changes.
for (const form of document.querySelectorAll("[data-filters]")) {
  form.querySelector("button").hidden = true;
  form.addEventListener("change", () => form.submit());
  // Back may restore the page with the field as she changed it, above what it no longer describes.
  window.addEventListener("pageshow", () => form.reset());
}
