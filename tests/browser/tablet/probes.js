// Run before a tablet's own scripts: `wire` can spoil its websocket, and `heard` lists the clips that it plays.

window.wire = {
  sockets: [],
  /** The messages that have left the tablet. */
  sent: [],
  snapshot: null,
  /** Whether snapshots are lost on the way, while the socket stays alive. */
  losing: false,
  /** The socket still looks open, and carries nothing either way. */
  kill: () => (wire.sockets.at(-1).dead = true),
  /** As if the server had sent this. */
  inject: (message) => wire.sockets.at(-1).onmessage({ data: JSON.stringify(message) }),
  taps: () => wire.sent.filter(({ type }) => type === "tap"),
};

window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    wire.sockets.push(this);
    this.addEventListener("message", (event) => {
      const message = JSON.parse(event.data);
      const lost = wire.losing && message.type === "snapshot";
      if (this.dead || lost) event.stopImmediatePropagation();
      else if (message.type === "snapshot") wire.snapshot = message;
      if (lost) wire.inject({ type: "pong" });
    });
  }

  send(text) {
    if (this.dead) return;
    wire.sent.push(JSON.parse(text));
    super.send(text);
  }
};

window.heard = [];
window.contexts = [];

{
  const files = new WeakMap();
  const { arrayBuffer } = Response.prototype;
  const { start } = AudioBufferSourceNode.prototype;

  Response.prototype.arrayBuffer = async function () {
    const bytes = await arrayBuffer.call(this);
    files.set(bytes, this.url.split("/").pop());
    return bytes;
  };

  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      contexts.push(this);
    }

    decodeAudioData(bytes, done, failed) {
      const file = files.get(bytes);
      super.decodeAudioData(bytes, (buffer) => (files.set(buffer, file), done(buffer)), failed);
    }
  };

  AudioBufferSourceNode.prototype.start = function (when) {
    if (files.has(this.buffer)) heard.push(files.get(this.buffer));
    start.call(this, when);
  };
}
