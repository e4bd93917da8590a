// Starts the game, or says why it cannot.

import { compile } from "./assets.js";
import { openFiles } from "./files.js";
import init, { start } from "./game.js";
import { keepForOffline } from "./offline.js";
import { canvas, forgetParameters, say, showProgress, shown, stop } from "./page.js";
import { resumeSoundOnInput } from "./sound.js";
import { prepareWorkers } from "./workers.js";

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

/** A reload ends everything at once, an online match's link included. */
function yieldToOtherTab() {
  history.replaceState({ hasYielded: true }, "");
  location.reload();
}

async function main() {
  if (history.state?.hasYielded) {
    history.replaceState(null, "");
    return stop("otherTab");
  }
  // Of all that the game needs, browsers gained this last.
  if (!globalThis.DecompressionStream) return stop("oldBrowser");
  if (!hasWebGl2()) return stop("noWebGl");
  say("loading");
  let module_or_path;
  try {
    [module_or_path] = await Promise.all([
      compile("game", showProgress),
      openFiles(yieldToOtherTab),
    ]);
  } catch (error) {
    return stop(error instanceof WebAssembly.CompileError ? "oldBrowser" : "notLoaded", `${error}`);
  }
  canvas.addEventListener("webglcontextlost", (event) => {
    // This asks for the context back. The game cannot take it up, but its saves are whole.
    event.preventDefault();
    stop("graphicsLost");
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
  resumeSoundOnInput();
  await init({ module_or_path });
  start();
  forgetParameters("mode", "seed");
  await shown;
  await prepareWorkers();
  await keepForOffline();
}

main().catch((error) => stop("failed", `${error}`));
