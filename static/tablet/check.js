// The connection check. A plain script, in the JavaScript of 2009, since it must run where Dédo cannot.

(function () {
  var PATIENCE_MS = 6000;

  function show(check, outcome) {
    var lines = document.getElementById(check).getElementsByTagName("p");
    for (var index = 0; index < lines.length; index += 1) {
      if (lines[index].getAttribute("data-outcome") === outcome) lines[index].removeAttribute("hidden");
      else lines[index].setAttribute("hidden", "");
    }
  }

  function get(url, type, done, failed) {
    var request = new XMLHttpRequest();
    request.open("GET", url);
    request.responseType = type;
    request.timeout = PATIENCE_MS;
    request.onerror = request.ontimeout = failed;
    request.onload = function () {
      if (request.status === 200) done(request.response);
      else failed();
    };
    request.send();
  }

  // The server answers any tablet, even one that it does not know. A proxy may let a socket open and pass nothing.
  function checkSocket() {
    var socket = new WebSocket(location.protocol.replace("http", "ws") + "//" + location.host + "/ws/tablet/check/");
    var timer = setTimeout(failed, PATIENCE_MS);

    function stop() {
      clearTimeout(timer);
      socket.onclose = socket.onmessage = null;
      socket.close();
    }

    function failed() {
      stop();
      get("/healthz", "text", show.bind(null, "socket", "blocked"), show.bind(null, "socket", "gone"));
    }

    socket.onclose = failed;
    socket.onmessage = function () {
      stop();
      show("socket", "good");
    };
  }

  var listen = document.getElementById("listen");
  var context = null;

  function checkSound() {
    var AudioContext = window.AudioContext || window.webkitAudioContext;
    var folder = listen.getAttribute("data-voice");

    function failed() {
      show("sound", "mute");
    }

    function play(buffer) {
      var source = context.createBufferSource();
      source.buffer = buffer;
      source.connect(context.destination);
      source.start(0);
      show("sound", "good");
    }

    function decode(bytes) {
      context.decodeAudioData(bytes, play, failed);
    }

    function load(index) {
      get(folder + JSON.parse(index)[listen.getAttribute("data-sentence")], "arraybuffer", decode, failed);
    }

    if (!AudioContext) {
      failed();
      return;
    }
    context = context || new AudioContext();
    if (context.resume) context.resume();
    get(folder + "clips.json", "text", load, failed);
  }

  // A home-screen app has neither a Back button nor the cookie by which the server knows the way back.
  function tabletPage() {
    var from = document.referrer.indexOf(location.host + "/tablet/") > 0 ? document.referrer : "";
    try {
      if (from) sessionStorage.setItem("tablet", from);
      return sessionStorage.getItem("tablet");
    } catch (refused) {
      return from;
    }
  }

  // With no network a link would end on the browser's error page, from which nothing brings a tablet back.
  function followIfReachable() {
    var href = this.href;
    function follow() {
      location.href = href;
    }
    get("/healthz", "text", follow, show.bind(null, "socket", "gone"));
    return false;
  }

  var leave = document.getElementById("leave");
  leave.href = tabletPage() || leave.href;
  leave.onclick = document.getElementById("again").onclick = followIfReachable;
  listen.onclick = checkSound;
  show("browser", window.dedoTooOld ? "old" : "good");
  if (window.WebSocket) checkSocket();
  else show("socket", "old");
})();
