// When no tablet has come after a while, unfold the likely causes.

const LONG_MS = 45000;

setTimeout(() => {
  // The page is redrawn when the network changes, which must not fold them again.
  const unfold = () => document.querySelector("[data-open-when-long]")?.setAttribute("open", "");
  new MutationObserver(unfold).observe(document.body, { childList: true, subtree: true });
  unfold();
}, LONG_MS);
