// Copies a one-time link. Plain HTTP has no navigator.clipboard.
document.getElementById("copy-link").addEventListener("click", ({ currentTarget: button }) => {
  document.getElementById("link").select();
  if (document.execCommand("copy")) button.textContent = button.dataset.done;
});
