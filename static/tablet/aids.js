// What the play screen is told from above: the child's adjustments, and any example that is being shown.

import { createContext, useContext } from "./ui.js";

/**
 * @typedef {{more_time?: boolean, few_choices?: boolean, pictured?: boolean, calm?: boolean, switches?: number}} Adjustments
 * @typedef {object} Aids
 * @property {Adjustments} adjustments Those of the child whose task it is.
 * @property {string[]} signs Her instruction in pictures.
 * @property {boolean} held Her task waits, while a hand shows another like it.
 * @property {{touched: string[], caption: string} | null} acting This screen is an example, touched so far on these keys.
 * @property {(() => void) | null} watchAgain Plays the game's example.
 * @property {(() => void) | null} showAgain Has the hand show a question like hers.
 */

/** @type {Aids} */
export const NO_AIDS = { adjustments: {}, signs: [], held: false, acting: null, watchAgain: null, showAgain: null };

export const AidsContext = createContext(NO_AIDS);

export const useAids = () => useContext(AidsContext);

/**
 * Scanning is slow, so switches bring more time with them.
 * @param {Adjustments} adjustments
 */
export const isUnhurried = ({ more_time: moreTime, switches }) => Boolean(moreTime || switches);
