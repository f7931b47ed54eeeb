// Whose adjustments a tablet follows, when several children may be at it.

import { useLayoutEffect, useRef } from "./ui.js";

/**
 * @typedef {import("./aids.js").Adjustments} Adjustments
 * @typedef {{screen: string, seats?: number[], adjustments?: Adjustments[], children?: Adjustments[], view?: {offered?: {task: {seat: number}}}}} Snapshot
 */

/**
 * A child with two switches can use either as her only one.
 * @param {Adjustments[]} everyone
 */
const fewestSwitches = (everyone) => [1, 2].find((count) => everyone.some(({ switches }) => switches === count)) || 0;

/**
 * Those of the child who has the task, or who had the last. Between tasks, anyone's switches work.
 * A shared screen is calm throughout, since she goes on looking at it while the others play.
 * @param {Snapshot | null} snapshot
 * @returns {Adjustments}
 */
export function useAdjustments(snapshot) {
  const { screen = "", seats = [], adjustments = [], children = [], view = {} } = snapshot || {};
  const offered = screen === "play" && view.offered;
  const holder = useRef(-1);
  if (offered) holder.current = offered.task.seat;
  const hers = adjustments[Math.max(0, seats.indexOf(holder.current))] || {};
  const calm = adjustments.some((each) => each.calm);

  useLayoutEffect(() => void document.body.classList.toggle("calm", calm), [calm]);

  return { ...hers, calm, switches: offered ? hers.switches : fewestSwitches(screen === "pick" ? children : adjustments) };
}
