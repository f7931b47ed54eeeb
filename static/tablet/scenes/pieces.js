// Pawns that hop from cell to cell, and dominoes that slide into place.

import { range } from "../geometry.js";
import { eased, leap, posing, shifted, sounding } from "./motion.js";

/** @typedef {import("./motion.js").Survey} Survey */
/** @typedef {import("./motion.js").Point} Point */
/** @typedef {{seat: number, start: number, end: number}} Walk */

const HOP_MS = 260;
const SLIDE_MS = 520;
const HOME = { x: 0, y: 0 };

/**
 * A board marks its cells with `data-spot`, and its pawns with `data-pawn`: the seat, or `SEAT:CELL` if a seat
 * has several. Cells that are out of sight are passed over.
 * @param {Survey} survey
 * @param {Walk} walk
 */
export function hops({ all, spot }, { seat, start, end }) {
  const pawn = all(`[data-pawn="${seat}"], [data-pawn="${seat}:${end}"]`).pop();
  if (!pawn) return [];
  const course = pawn.closest(".lane, .felt");
  const way = range(Math.abs(end - start) + 1)
    .map((step) => course && course.querySelector(`[data-spot="${start + step * Math.sign(end - start)}"]`))
    .flatMap((cell) => (cell ? [spot(cell)] : []));
  const count = way.length - 1;
  if (count < 1) return [];
  const stops = way.map(({ x, top }) => ({ x: x - way[count].x, y: top - way[count].top }));
  const lift = spot(pawn).width * 0.6;
  const hopping = posing(pawn, 0, count * HOP_MS, (share) => {
    const hop = Math.floor(share * count);
    return shifted(leap(stops[hop], stops[hop + 1], eased(share * count - hop), lift));
  });
  return [hopping, ...range(count, 1).map((hop) => sounding("hop", hop * HOP_MS))];
}

/** Where each domino in sight is, by its key. @param {Survey} survey */
export function tilesIn({ all, spot }) {
  return new Map(all(".held, .chain-tile").map((tile) => [tile.dataset.key || tile.dataset.tile, spot(tile)]));
}

/**
 * The chain makes room, and the new tile comes from the hand that held it, or else from its player.
 * @param {Survey} survey
 * @param {number} seat
 * @param {ReturnType<typeof tilesIn>} before
 */
export function slides({ all, spot }, seat, before) {
  const [player] = all(`[data-player="${seat}"]`);
  const sliding = all(".chain-tile").flatMap((tile) => {
    const now = spot(tile);
    const was = before.get(tile.dataset.tile) || (player ? spot(player) : now);
    const from = { x: was.x - now.x, y: was.y - now.y };
    return from.x || from.y ? [posing(tile, 0, SLIDE_MS, (share) => shifted(leap(from, HOME, eased(share), 0)))] : [];
  });
  return [...sliding, sounding("tile", SLIDE_MS)];
}

/**
 * A tile, face down, goes from the stock to whoever drew it.
 * @param {Survey} survey
 * @param {number} seat
 * @returns {import("./motion.js").Movement[]}
 */
export function drawing({ layer, all, spot }, seat) {
  const [stock] = [...all('[data-key="stock"]'), ...all(".character")];
  const [player] = all(`[data-player="${seat}"]`);
  if (!stock || !player) return [];
  const [from, to] = [spot(stock), spot(player)];
  const tile = layer.appendChild(document.createElement("span"));
  tile.className = "thing thing--tiles flying";
  const flying = posing(tile, 0, SLIDE_MS, (share) => `${shifted(leap(from, to, eased(share), 0))} scale(0.8, 1.5)`);
  return [{ ...flying, sound: "tile", tidy: () => tile.remove() }];
}
