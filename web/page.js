// The page around the game: its cover, its address, and waking it.

import { words } from "./words.js";

export const canvas = document.querySelector("#game");
const cover = document.querySelector("#cover");
const [progress, message, button] = ["progress", "#message", "button"].map((it) =>
  cover.querySelector(it),
);

let isStopped = false;
let wakeGame = () => {};
let alarm;
const { promise, resolve: noteShown } = deferred();
/** Settles when the first table is on the screen. */
export const shown = promise;

/** A promise, and the functions that settle it. */
export function deferred() {
  const it = {};
  it.promise = new Promise((resolve, reject) => Object.assign(it, { resolve, reject }));
  return it;
}

export function say(key) {
  if (!isStopped) message.textContent = words(key);
}

export function showProgress(share) {
  progress.value = share;
}

export function showGame() {
  if (isStopped) return;
  cover.hidden = true;
  canvas.focus();
  noteShown();
}

/** Covers the game for good. Only the first reason is given, since the others follow from it. */
export function stop(reason, cause = "") {
  if (isStopped) return;
  if (cause) console.error(cause);
  say(reason);
  isStopped = true;
  cover.querySelector("#cause").textContent = cause;
  [cover.hidden, progress.hidden, button.hidden] = [false, true, false];
  button.textContent = words(reason === "otherTab" ? "playHere" : "reload");
  button.onclick = () => location.reload();
  button.focus();
}

export const parameter = (name) => new URLSearchParams(location.search).get(name);

/** Drops these from the address, so that a reload resumes the game and does not begin it again. */
export function forgetParameters(...names) {
  const url = new URL(location);
  for (const name of names) url.searchParams.delete(name);
  history.replaceState(null, "", url);
}

export const address = () => location.origin + location.pathname;

export const isMac = () => /Mac|iPhone|iPad/.test(navigator.platform);

export function wakeWith(wake) {
  wakeGame = wake;
}

/** Brings a frame. */
export function wake() {
  if (!isStopped) wakeGame();
}

export function wakeAfter(milliseconds) {
  clearTimeout(alarm);
  alarm = setTimeout(wake, milliseconds);
}

let isKeptAwake = false;
let wakeLock;

export function keepScreenAwake(isKept) {
  isKeptAwake = isKept;
  renewWakeLock();
}

/** A browser may refuse, as on a low battery, and takes the lock back from a hidden page. */
function renewWakeLock() {
  wakeLock?.then((lock) => lock?.release());
  const isWanted = isKeptAwake && !document.hidden;
  wakeLock = isWanted ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
}
document.addEventListener("visibilitychange", renewWakeLock);
