// What the server gives the page, as classroom/board/snapshots.py and views.py write it.

import { given } from "./frame.js";

/**
 * @typedef {{tap: string, picks?: string[]}} Gesture
 * @typedef {{say: string, lit?: Record<string, number>}} Beat
 * @typedef {{id: number, name: string, picture: string, absent: boolean, team: number | null}} Pupil
 * @typedef {{name: string, picture: string}} Player
 * @typedef {{widget: {type: string} | null, badges: object[], dice?: {face: number, status?: string}[], hand?: object}} Board
 * @typedef {{
 *   players: Player[], teams: number, faces: string, turn: number, seat: number, child: number | null, moment: string,
 *   view: {board: Board, awaited: number[], news: object[], winners?: number[]}, scored: boolean,
 *   words: {title: string, hint: string, say: string[]}, task: object | null, lesson: {help: Beat[]} | null,
 *   reveal: {guess: Gesture | null, verdict: string | null} | null, rights: Gesture[], choices: Gesture[],
 *   signals: {move: string, label: string, seat: number}[], is_first: boolean,
 *   can_observe: boolean, can_undo: boolean, can_shorten: boolean,
 * }} Play
 * @typedef {{revision: number, pupils: Pupil[], play: Play | null}} Snapshot
 * @typedef {(press: {type: string} & Record<string, unknown>) => Promise<boolean>} Send
 */

/** @type {Snapshot} */
export const FIRST_SNAPSHOT = given("snapshot");

/**
 * @type {{
 *   name: string, summary: string, opening: string, closing: string, version: string, scene: {place: string, character: string},
 *   line_ups: number[], fewest: number, dice_advice: string, numerals: boolean, teams: number, real_dice: boolean, faces: string,
 * }}
 */
export const SETUP = given("setup");
