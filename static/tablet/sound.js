// Playing the shipped clips, and two small chimes. Without sound, a clip still takes about its time.

import { STATIC } from "./ui.js";

const AudioContext = window.AudioContext || window.webkitAudioContext;
const CLIPS_KEPT = 80;
const LOADING_MS = 3000;

const silentMs = (sentence) => 450 + 45 * sentence.length;

const clips = new Map();
let context = null;
let files = null;

function start(buffer) {
  const source = context.createBufferSource();
  source.buffer = buffer;
  source.connect(context.destination);
  source.start(0);
  return source;
}

/** Browsers stay mute until a touch, and again after another app has had the sound. */
export function unlockSound() {
  function unlock(event) {
    if (!AudioContext || (!context && event.type === "visibilitychange")) return;
    if (!context || context.state === "closed") context = new AudioContext();
    if (context.state === "running") return;
    context.resume().catch(() => {});
    // An iPad also wants a sound to be started by the touch itself.
    start(context.createBuffer(1, 1, context.sampleRate));
  }
  for (const name of ["touchend", "click", "visibilitychange"]) document.addEventListener(name, unlock, true);
}

function clipOf(sentence) {
  files = files || fetch(`${STATIC}voice/clips.json`).then((response) => response.json());
  files.catch(() => (files = null));
  if (!clips.has(sentence)) {
    if (clips.size >= CLIPS_KEPT) clips.delete(clips.keys().next().value);
    const clip = files
      .then((names) => (names[sentence] ? fetch(`${STATIC}voice/${names[sentence]}`) : Promise.reject()))
      .then((response) => (response.ok ? response.arrayBuffer() : Promise.reject()))
      // Safari 12 knows only the form with callbacks.
      .then((bytes) => new Promise((done, failed) => context.decodeAudioData(bytes, done, failed)))
      .catch(() => {
        clips.delete(sentence);
        return null;
      });
    clips.set(sentence, clip);
  }
  return clips.get(sentence);
}

/** Say a sentence, then call `done`. Gives the function that cuts it short. */
export function play(sentence, done) {
  let source = null;
  let cut = false;
  let timer = setTimeout(finish, context && sentence ? LOADING_MS : silentMs(sentence));

  function stop() {
    cut = true;
    clearTimeout(timer);
    if (source) source.disconnect();
    source = null;
  }

  function finish() {
    stop();
    done();
  }

  if (context && sentence) {
    clipOf(sentence).then((buffer) => {
      if (cut) return;
      clearTimeout(timer);
      timer = setTimeout(finish, buffer ? buffer.duration * 1000 + 150 : silentMs(sentence));
      if (buffer) source = start(buffer);
    });
  }
  return stop;
}

/** Soft rising notes, in hertz. There is none for a wrong answer. */
export function chime(notes) {
  if (!context || context.state !== "running") return;
  notes.forEach((frequency, index) => {
    const at = context.currentTime + index * 0.11;
    const tone = context.createOscillator();
    const volume = context.createGain();
    tone.frequency.value = frequency;
    volume.gain.setValueAtTime(0.12, at);
    volume.gain.exponentialRampToValueAtTime(0.001, at + 0.35);
    tone.connect(volume);
    volume.connect(context.destination);
    tone.start(at);
    tone.stop(at + 0.35);
  });
}
