// Playing the shipped clips, and the game's own soft sounds. Without sound, a clip still takes about its time.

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

/** Whether the child at this screen needs it calm. The voice still speaks. */
export const isCalm = () => document.body.classList.contains("calm");

const rising = (pitches) => pitches.map((hertz, index) => ({ at: index * 0.11, hertz, seconds: 0.35, volume: 0.12 }));
const knock = (at, hertz, volume) => ({ at, hertz, glide: 0.6, seconds: 0.06, volume, wave: "triangle" });

// Every token and every hop sounds alike, so that no scale counts them. There is no sound for a wrong answer.
const EFFECTS = {
  right: rising([659, 880]),
  end: [...rising([523, 659, 784]), ...[523, 784, 1047].map((hertz) => ({ at: 0.36, hertz, seconds: 0.9, volume: 0.06 }))],
  dice: [knock(0, 620, 0.1), knock(0.07, 840, 0.07), knock(0.17, 540, 0.1), knock(0.3, 760, 0.06), knock(0.38, 600, 0.04)],
  token: [1568, 2349].map((hertz) => ({ at: 0, hertz, seconds: 0.16, volume: 0.035 })),
  hop: [{ at: 0, hertz: 300, glide: 1.7, seconds: 0.11, volume: 0.1 }],
  tile: [knock(0, 420, 0.16), knock(0.03, 900, 0.04)],
};

export function effect(name) {
  if (!context || context.state !== "running" || isCalm()) return;
  for (const { at, hertz, glide = 1, seconds, volume, wave = "sine" } of EFFECTS[name]) {
    const start = context.currentTime + at;
    const tone = context.createOscillator();
    const gain = context.createGain();
    tone.type = wave;
    tone.frequency.setValueAtTime(hertz, start);
    tone.frequency.exponentialRampToValueAtTime(hertz * glide, start + seconds);
    gain.gain.setValueAtTime(0.001, start);
    gain.gain.exponentialRampToValueAtTime(volume, start + 0.005);
    gain.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(gain);
    gain.connect(context.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
