// The widgets that a board may name.
//
// Each is a component of `{widget, width, height}`. Its `stage` says where the dice go: "side" (the default,
// which is "top" on a tall screen), "top" or "none".

import { Chain } from "./chain.js";
import { Piles } from "./piles.js";
import { Hearts } from "./hearts.js";
import { Pigs } from "./pigs.js";
import { Stairs } from "./stairs.js";
import { Strips } from "./strips.js";
import { Tally } from "./tally.js";
import { Totals } from "./totals.js";
import { Track } from "./track.js";

export const WIDGETS = {
  chain: Chain,
  piles: Piles,
  hearts: Hearts,
  pigs: Pigs,
  stairs: Stairs,
  strips: Strips,
  tally: Tally,
  totals: Totals,
  track: Track,
};
