// A browser keeps sound that was begun without a gesture suspended, and the game's sound library
// does not know of that.

export function resumeSoundOnInput() {
  if (!globalThis.AudioContext) return;
  let latest;
  globalThis.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      latest = this;
    }
  };
  for (const gesture of ["pointerup", "touchend", "mousedown", "keydown"]) {
    addEventListener(gesture, () => latest && latest.state !== "closed" && latest.resume(), true);
  }
}
