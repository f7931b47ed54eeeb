// Keeps the element marked data-refresh up to date, by fetching its page again.
const REFRESH_MS = 2000;
const refreshed = document.querySelector("[data-refresh]");
let refreshedHtml = refreshed.innerHTML;

async function refresh() {
  const text = document.hidden ? "" : await fetch(location.href).then((response) => response.text(), () => "");
  const latest = new DOMParser().parseFromString(text, "text/html").querySelector("[data-refresh]");
  if (latest && latest.innerHTML !== refreshedHtml) {
    refreshedHtml = latest.innerHTML;
    refreshed.replaceChildren(...latest.childNodes);
  }
  setTimeout(refresh, REFRESH_MS);
}

setTimeout(refresh, REFRESH_MS);
