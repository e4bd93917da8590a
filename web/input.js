// The input that winit does not pass on. src/game/platform/browser/input.rs reads it.

import { lend } from "./files.js";
import { canvas, wake } from "./page.js";
import { words } from "./words.js";

const field = document.querySelector("#typing");
/** The field always begins with it, so that a backspace has something to take. */
const PADDING = " ".repeat(64);
/** With Ctrl or Cmd, the browser keeps these: the clipboard, reloading, the address, and zoom. */
const BROWSER_CHORDS = /^[cvxrl+=\-0-9]$/i;
/** The game may ask for what was pasted so many frames after it heard the keys. */
const PASTE_FRAMES = 3;

let events = [];
let lastPaste = { framesLeft: 0 };
let isTyping = false;
let isByTouch = false;
/** What the game has been told that the field holds. */
let typed = "";

function send(event, time = performance.now()) {
  events.push([event, time]);
  wake();
}

export function takeEvents() {
  const aged = events.map(([event, time]) => [event, performance.now() - time]);
  events = [];
  lastPaste.framesLeft--;
  return JSON.stringify(aged);
}

/** A page is given the clipboard only by the paste keys. Without them, the player pastes into a box. */
export const askForPaste = () =>
  lastPaste.framesLeft > 0 ? lastPaste.pasted : prompt(words("paste"));

export function listen(deadZone) {
  timeShots();
  keepFromBrowser();
  takeFilesAndLinks();
  followField();
  watchGamepads(deadZone);
}

/** An event's own time is that of the press, however long the frame before it took. */
function timeShots() {
  const note = (event, time) => events.push([event, time]);
  const isMouse = (event) => event.pointerType === "mouse";
  for (const [type, button] of Object.entries({ pointerdown: true, pointerup: false })) {
    canvas.addEventListener(type, (event) => {
      isByTouch = !isMouse(event);
      if (event.button === 0) note({ button }, event.timeStamp);
    });
  }
  for (const [type, button] of Object.entries({ keydown: true, keyup: false })) {
    canvas.addEventListener(type, (event) => {
      if (event.code === "Space" && !event.repeat) note({ button }, event.timeStamp);
    });
  }
  canvas.addEventListener("pointermove", (event) => {
    if (!isMouse(event)) return;
    for (const move of event.getCoalescedEvents?.() ?? [event]) note("mouseMoved", move.timeStamp);
  });
}

function keepFromBrowser() {
  const prevent = (event) => event.preventDefault();
  canvas.addEventListener("contextmenu", prevent);
  canvas.addEventListener("wheel", prevent, { passive: false });
  // Otherwise a tap is followed by a mouse's events, which take the focus.
  canvas.addEventListener("touchend", (event) => {
    if (event.cancelable) prevent(event);
    moveFocus();
  });
  // A stroke goes on when the pointer leaves the window.
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener("keydown", (event) => {
    const isChord = (event.ctrlKey || event.metaKey) && BROWSER_CHORDS.test(event.key);
    if (!isChord && !["F5", "F12"].includes(event.key)) prevent(event);
  });
}

function takeFilesAndLinks() {
  const sendFile = async (file) => file && send({ file: await lend(file) });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    sendFile(event.dataTransfer.files[0]);
  });
  // A frame may come between the paste keys and their text, so the game gets the keys only with it.
  let pasteKeys;
  const holdBack = (event) => {
    const isPaste = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "v";
    if (!isPaste || !event.isTrusted || event.target !== canvas) return;
    event.stopPropagation();
    pasteKeys = event;
  };
  addEventListener("keydown", holdBack, true);
  addEventListener("paste", ({ target, clipboardData }) => {
    if (target === field) return;
    const [pasted, keys] = [clipboardData.getData("text/plain"), pasteKeys];
    pasteKeys = undefined;
    if (!pasted) return sendFile(clipboardData.files[0]);
    lastPaste = { pasted, framesLeft: PASTE_FRAMES };
    send({ pasted });
    if (keys) canvas.dispatchEvent(new KeyboardEvent("keydown", keys));
  });
  const followLink = () => {
    if (!location.hash) return;
    send({ link: location.hash.replace(/%3A/gi, ":") });
    // A reload should not follow it again, and an invitation holds a secret.
    history.replaceState(null, "", location.pathname + location.search);
  };
  addEventListener("hashchange", followLink);
  followLink();
}

/** Whether one of the game's text fields has the focus. */
export function setTyping(isNowTyping) {
  isTyping = isNowTyping;
  // Not from within the frame, since a change of focus has winit call the game.
  queueMicrotask(moveFocus);
}

/** It is tried at each tap too, since an iPhone shows its keyboard only then. */
function moveFocus() {
  if (!isTyping || !isByTouch) return canvas.focus();
  if (document.activeElement !== field) field.value = typed = PADDING;
  field.focus();
}

/** A phone's keyboard rewrites whole words, so the game is sent the keys that make the same change. */
function followField() {
  const sendChange = () => {
    const [before, after] = [[...typed], [...field.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    before.slice(same).forEach(() => send({ key: "Backspace" }));
    if (same < after.length) send({ typed: after.slice(same).join("") });
    typed = field.value ||= PADDING;
  };
  field.addEventListener("input", sendChange);
  field.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) send({ key });
  });
  // The game's own field would lose the focus with the canvas.
  const hide = (event) => event.relatedTarget === field && event.stopImmediatePropagation();
  addEventListener("blur", hide, true);
}

/** Gamepads give no events. While there is one it is looked at, and the game is woken if it is in use. */
function watchGamepads(deadZone) {
  const isInUse = ({ buttons, axes }) =>
    buttons.some((it) => it.pressed) || axes.some((it) => Math.abs(it) > deadZone);
  let isWatching = false;
  let wasInUse = false;
  const look = () => {
    const pads = navigator.getGamepads().filter(Boolean);
    if (wasInUse || pads.some(isInUse)) wake();
    wasInUse = pads.some(isInUse);
    isWatching = pads.length > 0;
    if (isWatching) requestAnimationFrame(look);
  };
  addEventListener("gamepadconnected", () => isWatching || look());
}
