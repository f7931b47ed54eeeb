// The tablet's link to its table: the latest snapshot, a way to send, and any trouble.

import { connect } from "./connection.js";
import { useEffect, useMemo, useState } from "./ui.js";

const PATIENCE_MS = 4000;

export function useLink(path, build) {
  const [snapshot, setSnapshot] = useState(null);
  const [open, setOpen] = useState(false);
  const [trouble, setTrouble] = useState("");

  const link = useMemo(() => {
    let latest = {};

    function onMessage(message) {
      if (message.type === "refusal" && message.cause === "storage") setTrouble("storage");
      if (message.type !== "snapshot") return;
      if (message.build !== build) {
        location.reload();
        return;
      }
      if (message.table && message.table === latest.table && message.revision < latest.revision) return;
      latest = message;
      setSnapshot(message);
      setTrouble("");
      if (message.unknown) connection.stop();
    }

    function onState(state) {
      // A restored backup may hold an earlier revision.
      if (state === "lost") latest = { ...latest, revision: 0 };
      setOpen(state === "open");
    }

    const heartbeat = () => ({ type: "ping", table: latest.table || 0, revision: latest.revision || 0 });
    const connection = connect(path, { onMessage, onState, heartbeat });
    return connection;
  }, []);

  useEffect(() => {
    const timer = open ? null : setTimeout(() => setTrouble(snapshot ? "lost" : "never"), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [open]);

  return { snapshot, trouble, send: link.send };
}
