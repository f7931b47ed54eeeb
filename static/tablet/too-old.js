// A plain script that any browser can run: if the modules have not started, it says why the page is empty.

window.addEventListener("load", function () {
  var message = document.getElementById("too-old");
  if (message) message.removeAttribute("hidden");
});
