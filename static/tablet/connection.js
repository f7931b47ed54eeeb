// A websocket that notices when it is dead, and comes back by itself.

const TICK_MS = 1000;
const QUIET_MS = 5000;
const SPEAK_EVERY_MS = 30000;
const DEAD_MS = 5000;
const LONGEST_RETRY_MS = 4000;

/**
 * `heartbeat()` gives the ping to send. `onState` hears "open" and "lost".
 * Nothing is queued while the socket is down: `send` then gives false.
 */
export function connect(path, { onMessage, onState, heartbeat }) {
  const url = `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}${path}`;
  let socket = null;
  let heardAt = 0;
  let spokeAt = 0;
  let askedAt = null;
  let retryAt = 0;
  let failures = 0;

  function open() {
    socket = new WebSocket(url);
    spokeAt = askedAt = Date.now();
    socket.onclose = drop;
    socket.onmessage = (event) => {
      heardAt = Date.now();
      askedAt = null;
      failures = 0;
      onState("open");
      onMessage(JSON.parse(event.data));
    };
  }

  function release() {
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
  }

  function drop() {
    release();
    retryAt = Date.now() + Math.min(LONGEST_RETRY_MS, 500 * failures) * Math.random();
    failures += 1;
    onState("lost");
  }

  function send(message) {
    if (!socket || socket.readyState !== WebSocket.OPEN) return false;
    spokeAt = Date.now();
    socket.send(JSON.stringify(message));
    return true;
  }

  function ping() {
    if (askedAt === null && send(heartbeat())) askedAt = Date.now();
  }

  function tick() {
    const now = Date.now();
    if (!socket) {
      if (now >= retryAt) open();
    } else if (askedAt !== null) {
      // A slow server gets longer after each failure, or a busy one would never be reached.
      if (now - askedAt > DEAD_MS * Math.min(4, 1 + failures)) drop();
    } else if (now - heardAt > QUIET_MS || now - spokeAt > SPEAK_EVERY_MS) {
      ping();
    }
  }

  function wake() {
    if (socket) ping();
    else open();
  }

  const timer = setInterval(tick, TICK_MS);
  const wakers = ["online", "pageshow", "focus", "visibilitychange"];
  wakers.forEach((name) => window.addEventListener(name, wake));
  open();

  function stop() {
    clearInterval(timer);
    wakers.forEach((name) => window.removeEventListener(name, wake));
    if (socket) release();
  }

  return { send, stop };
}
