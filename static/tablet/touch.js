// Turning small fingers into clicks. A touch acts once, on what it began on; it never zooms, selects or scrolls.

const SLIP_PX = 70;
const PALM_PX = 60;
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 30;
const BUTTON = "button, [role=button]";

const touches = new Map();
let moment = 0;
let lastTap = { time: -Infinity };

/** Call when the screen changes under the fingers: touches already begun then do nothing. */
export function newMoment() {
  moment += 1;
}

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const placeOf = (touch) => ({ x: touch.clientX, y: touch.clientY });
const isNative = (event) => event.target.closest("a, input, select, label, [data-native]");

function begin(event) {
  if (isNative(event)) return;
  if (event.cancelable) event.preventDefault();
  for (const touch of Array.from(event.changedTouches)) {
    const place = placeOf(touch);
    const button = touch.target.closest(BUTTON);
    const echo =
      lastTap.moment !== moment &&
      event.timeStamp - lastTap.time < DOUBLE_TAP_MS &&
      distance(lastTap, place) < DOUBLE_TAP_PX;
    if (button && !echo && !(touch.radiusX > PALM_PX)) touches.set(touch.identifier, { button, place, moment });
  }
}

function end(event) {
  for (const touch of Array.from(event.changedTouches)) {
    const begun = touches.get(touch.identifier);
    touches.delete(touch.identifier);
    if (!begun || event.type === "touchcancel" || begun.moment !== moment) continue;
    if (distance(begun.place, placeOf(touch)) > SLIP_PX && !begun.button.hasAttribute("data-flick")) continue;
    lastTap = { ...begun.place, time: event.timeStamp, moment };
    begun.button.click();
  }
}

function pressWithKeyboard(event) {
  if ((event.key === "Enter" || event.key === " ") && event.target.matches("[role=button]")) {
    event.preventDefault();
    event.target.click();
  }
}

export function listenToTouches() {
  document.addEventListener("touchstart", begin, { passive: false });
  document.addEventListener("touchend", end);
  document.addEventListener("touchcancel", end);
  document.addEventListener("keydown", pressWithKeyboard);
  for (const name of ["contextmenu", "gesturestart", "dragstart"]) {
    document.addEventListener(name, (event) => event.preventDefault());
  }
}
