// Tokens that fly one by one from where they were to where they now lie. They take no touch.

import { range } from "../geometry.js";
import { eased, leap, shifted } from "../scenes/motion.js";
import { WIDGETS } from "../widgets/index.js";

// A pile shows no more than this one by one either.
const MOST_FLYING = 30;
const FLIGHT_MS = 560;
const APART_MS = 190;
const SIZE = 48;

const potsOf = ({ widget }) => (widget && WIDGETS[widget.type].pots ? WIDGETS[widget.type].pots(widget) : {});

/** A pot's name for each token that `more` has in it and `fewer` has not. */
function surplus(more, fewer) {
  return Object.keys(more).flatMap((name) => range(more[name] - (fewer[name] || 0)).map(() => name));
}

/** `[from, to]` for each token: a seat, a pot's name, or "supply". Facts name no pot, so the boards tell which. */
export function journeys(facts, before, after) {
  const [filled, emptied] = [surplus(potsOf(after), potsOf(before)), surplus(potsOf(before), potsOf(after))];
  const ends = {
    gained: ({ seat }) => ["supply", seat],
    collected: ({ seat }) => [emptied.shift() || "pot", seat],
    paid: ({ seat, to }) => [seat, to === undefined ? filled.shift() || "pot" : to],
  };
  return facts.filter(({ type }) => ends[type]).flatMap((fact) => range(fact.amount).map(() => ends[fact.type](fact)));
}

/** Tokens that a child has just counted into her bowl leave from there: `counter` is her seat, if any. */
export function flights({ layer, all, spot }, trips, counter) {
  const holders = (name) => all(`[data-pile="${name}"]`).concat(all(`[data-player="${name}"]`));
  const placeOf = (name) => spot([...holders(name), ...all(".character"), layer][0]);
  const flown = trips.slice(-MOST_FLYING);
  const movements = [];
  flown.forEach(([from, to], index) => {
    const later = flown.slice(index + 1).filter((trip) => trip[1] === to).length;
    // The token itself, in its pile and beside its owner's name. It stays unseen until it lands.
    const landed = holders(to).map((holder) => Array.from(holder.querySelectorAll(".thing:not(.thing--empty)")).reverse()[later]);
    const awaited = landed.filter((thing) => thing && !thing.closest(".many"));
    const fromBowl = from === counter || (from === "supply" && to === counter);
    const [bowl] = fromBowl ? all(".tray") : [];
    const start = bowl ? spot(bowl) : placeOf(from);
    const end = awaited.length ? spot(awaited[0]) : { ...placeOf(to), width: SIZE / 2 };
    const token = document.createElement("span");
    token.className = "thing thing--tokens flying";
    movements.push({
      at: index * APART_MS,
      ms: FLIGHT_MS,
      sound: index % Math.ceil(flown.length / 12) ? undefined : "token",
      draw(share) {
        awaited.forEach((thing) => (thing.style.opacity = "0"));
        if (!share) return;
        if (!token.parentNode) layer.appendChild(token);
        token.style.transform = `${shifted(leap(start, end, eased(share), 70))} scale(${1 + (end.width / SIZE - 1) * share * share})`;
      },
      tidy() {
        token.remove();
        awaited.forEach((thing) => (thing.style.opacity = ""));
      },
    });
  });
  return movements;
}
