// State that starts afresh whenever its key changes, with no render in between that shows the old one.

import { useState } from "../ui.js";

/**
 * @template T
 * @param {string} key
 * @param {T} initial
 * @returns {[T, (value: T) => void]}
 */
export function useKeyed(key, initial) {
  const [held, hold] = useState({ key, value: initial });
  return [held.key === key ? held.value : initial, (value) => hold({ key, value })];
}
