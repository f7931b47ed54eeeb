// The tablet's link to its table: the latest snapshot, a way to send, and any trouble.

import { connect } from "./connection.js";
import { useEffect, useMemo, useState } from "./ui.js";

const PATIENCE_MS = 4000;
// The refusals that an adult should hear of.
const TOLD = ["storage", "fault"];

const offeredIn = (snapshot) => snapshot.view && snapshot.view.offered;

function answers(tap, snapshot) {
  const offered = offeredIn(snapshot);
  return Boolean(tap && offered) && tap.table === snapshot.table && tap.task === offered.id && tap.attempt === offered.attempt;
}

export function useLink(path, build) {
  const [snapshot, setSnapshot] = useState(null);
  const [open, setOpen] = useState(false);
  const [trouble, setTrouble] = useState("");
  const [panel, setPanel] = useState(null);
  const [film, setFilm] = useState(null);

  const link = useMemo(() => {
    let latest = {};
    let firstTap = null;
    let away = false;

    function send(message) {
      if (message.type === "tap" && !answers(firstTap, latest)) firstTap = message;
      return connection.send(message);
    }

    /** A tap that the network lost is sent again, and the time away is not taken for the child's silence. */
    function comeBack() {
      away = false;
      const offered = offeredIn(latest);
      if (answers(firstTap, latest)) connection.send(firstTap);
      else if (offered && !offered.watching) connection.send({ type: "busy", table: latest.table });
    }

    function onMessage(message) {
      if (message.type === "refusal") {
        firstTap = null;
        if (TOLD.includes(message.cause)) setTrouble(message.cause);
      }
      if (message.type === "panel") setPanel(message);
      if (message.type === "film") setFilm(message);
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
      else if (away) comeBack();
    }

    function onState(state) {
      if (state === "lost") {
        away = true;
        // A restored backup may hold an earlier revision.
        latest = { ...latest, revision: 0 };
      }
      setOpen(state === "open");
    }

    const heartbeat = () => ({ type: "ping", table: latest.table || 0, revision: latest.revision || 0 });
    const connection = connect(path, { onMessage, onState, heartbeat });
    return { send };
  }, []);

  useEffect(() => {
    const timer = open ? null : setTimeout(() => setTrouble(snapshot ? "lost" : "never"), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [open]);

  return { snapshot, panel, film, trouble, send: link.send };
}
