// Tokens seen travelling between players and the table. They take no touch, and are gone in under a second.

const MOST_FLYING = 8;
const STAGGER_MS = 35;
const FLIGHT_MS = 520;

function centreOf(seat) {
  const element = document.querySelector(seat === undefined ? ".felt" : `[data-player="${seat}"]`);
  if (!element) return null;
  const { left, top, width, height } = element.getBoundingClientRect();
  return `translate(${left + width / 2}px, ${top + height / 2}px)`;
}

export function flyTokens(fact) {
  const ends = { gained: [undefined, fact.seat], collected: [undefined, fact.seat], paid: [fact.seat, fact.to] }[fact.type];
  if (!ends || window.matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const [from, to] = ends.map(centreOf);
  for (let index = 0; from && to && index < Math.min(fact.amount, MOST_FLYING); index += 1) {
    const token = document.createElement("span");
    token.className = "thing thing--tokens flying";
    token.style.transform = from;
    token.style.transition = `transform ${FLIGHT_MS}ms ease-in-out ${index * STAGGER_MS}ms`;
    document.body.appendChild(token);
    token.getBoundingClientRect();
    token.style.transform = to;
    setTimeout(() => token.remove(), FLIGHT_MS + index * STAGGER_MS);
  }
}
