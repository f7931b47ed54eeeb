// A task as the server sends it, with what it leaves out filled in.

const EMPTY = { say: [], layout: "board", exhibit: [], buttons: [], taps: [], picks: [], confirms: [], help: [], cells: [], least: 0, most: 0 };

export function wholeTask(sent, board) {
  const task = { ...EMPTY, ...sent };
  // A move is made with the hand if there is one; a question with an exhibit sets it aside.
  return { ...task, usesHand: Boolean(board.hand) && task.layout === "board" && !task.exhibit.length };
}
