// The page's fixed words, in the teacher's language.

export const WORDS = JSON.parse(document.getElementById("words").textContent);
