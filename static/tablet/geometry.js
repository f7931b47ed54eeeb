// Placing things in a measured area, in pixels, so that nothing ever scrolls or overlaps.

export const range = (count, first = 0) => Array.from({ length: Math.max(0, count) }, (_, index) => first + index);

export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** The style that puts an element at a place in its parent. */
export const box = ({ x, y, width, height }) => ({ position: "absolute", left: x, top: y, width, height });

/**
 * The largest equal cells, `ratio` wide for one high, that fit `count` times, in centred rows.
 * `columns` fixes how many go in a row; `largest` caps a cell's width.
 */
export function grid(count, width, height, { ratio = 1, gap = 8, largest = Infinity, columns = 0 } = {}) {
  const widthWith = (across) => {
    const rows = Math.ceil(count / across);
    return Math.min(largest, (width - gap * (across - 1)) / across, ((height - gap * (rows - 1)) / rows) * ratio);
  };
  // The fewest rows that give the largest cells, evenly filled.
  const tried = range(count, 1).map((rows) => Math.ceil(count / rows));
  const across = columns || tried.reduce((best, each) => (widthWith(each) > widthWith(best) ? each : best), count);
  const cellWidth = Math.floor(widthWith(across));
  const cellHeight = Math.floor(cellWidth / ratio);
  const rows = Math.ceil(count / across);
  const top = (height - rows * cellHeight - gap * (rows - 1)) / 2;
  return range(count).map((index) => {
    const row = Math.floor(index / across);
    const inRow = Math.min(across, count - row * across);
    const left = (width - inRow * cellWidth - gap * (inRow - 1)) / 2;
    const x = left + (index % across) * (cellWidth + gap);
    return { x, y: top + row * (cellHeight + gap), width: cellWidth, height: cellHeight };
  });
}

/** Numbers in [0, 1) that depend on the seed alone, so that a reload moves nothing. */
export function seeded(seed) {
  let state = (seed * 7919 + 13) % 2147483647;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** `count` cells in no pattern, still without touching: some of a larger grid's, each a little off centre. */
export function scatter(count, width, height, seed, { least = 0, largest = Infinity } = {}) {
  const random = seeded(seed);
  const room = (places) => grid(places, width, height, { gap: 0, largest: largest * 1.3 });
  let places = Math.ceil(count * 1.5) + 2;
  while (places > count && room(places)[0].width < least * 1.1) places -= 1;
  const chosen = room(places)
    .map((cell, index) => ({ cell, index, lot: random() }))
    .sort((a, b) => a.lot - b.lot)
    .slice(0, count)
    .sort((a, b) => a.index - b.index);
  return chosen.map(({ cell }) => {
    const size = Math.min(cell.width, Math.max(least, cell.width * 0.78));
    const slack = cell.width - size;
    return { x: cell.x + random() * slack, y: cell.y + random() * slack, width: size, height: size };
  });
}
