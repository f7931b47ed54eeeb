// What only a reader can answer: numbers written in words, to be typed in digits.

const NUMBERS = 3;
const UNITS = ["", "un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf"];
const TEENS = ["dix", "onze", "douze", "treize", "quatorze", "quinze", "seize", "dix-sept", "dix-huit", "dix-neuf"];
const TENS = ["", "", "vingt", "trente", "quarante", "cinquante", "soixante", "soixante", "quatre-vingt", "quatre-vingt"];

/** From 21 to 99, except whole tens. */
export function inWords(number) {
  const tens = Math.floor(number / 10);
  const unit = number % 10;
  const end = tens === 7 || tens === 9 ? TEENS[unit] : UNITS[unit];
  return `${TENS[tens]}${unit === 1 && tens < 8 ? " et " : "-"}${end}`;
}

/** One of 373,248, so that no way of tapping passes more than one try in that many. */
export function newRiddle() {
  const digit = (lowest) => lowest + Math.floor(Math.random() * (10 - lowest));
  const numbers = Array.from({ length: NUMBERS }, () => 10 * digit(2) + digit(1));
  return { words: numbers.map(inWords), digits: numbers.join("") };
}
