// A plain script that any browser can run: if the modules have not started, it says why the page is empty.

// flatMap came with Safari 12, Chrome 69 and Firefox 62, later than anything else that tablets use.
window.dedoTooOld = !(Array.prototype.flatMap && window.WebSocket);

window.onload = function () {
  var message = document.getElementById("too-old");
  if (message) message.removeAttribute("hidden");
};
