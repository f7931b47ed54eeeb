// What a tablet says of its own accord. The page carries the sentences, so that the server lists them all.

export const SENTENCES = JSON.parse(document.getElementById("sentences").textContent);
