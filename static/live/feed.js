// Snapshots for a teacher's page, over the connection that tablets use.

import { connect } from "../tablet/connection.js";

const PATIENCE_MS = 4000;

/** `onLost` hears true after a while without the server, and false when it is back. */
export function follow(path, { onSnapshot, onElsewhere, onLost }) {
  let build = null;
  let timer = null;

  function onMessage(message) {
    if (message.type === "elsewhere") {
      connection.stop();
      onElsewhere(message.url);
    } else if (build && build !== message.build) {
      location.reload();
    } else {
      build = message.build;
      onSnapshot(message);
    }
  }

  function onState(state) {
    if (state === "lost") {
      timer = timer || setTimeout(() => onLost(true), PATIENCE_MS);
    } else if (timer) {
      clearTimeout(timer);
      timer = null;
      onLost(false);
    }
  }

  const connection = connect(path, { onMessage, onState, heartbeat: () => ({ type: "ping" }) });
}
