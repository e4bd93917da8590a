// Files to and from the player's device.

import { lend } from "./files.js";
import { deferred } from "./page.js";

/** In milliseconds: long enough for a download to have begun. */
const DOWNLOAD_LIFE = 60_000;

export const isHandheld = () => matchMedia("(pointer: coarse)").matches;

/** Gives the path that the file was lent under, or nothing if none was chosen. */
export async function pickFile(extensions, byCamera) {
  const input = document.createElement("input");
  input.type = "file";
  if (byCamera) input.setAttribute("capture", "environment");
  // Asked for any picture, an iPhone turns its own HEIC into a JPEG.
  input.accept = extensions.map((it) => (it === "jpg" ? "image/*" : `.${it}`)).join();
  const { promise, resolve } = deferred();
  input.onchange = resolve;
  input.addEventListener("cancel", resolve);
  // Safari tells nothing of one that is not in the page.
  input.hidden = true;
  document.body.append(input);
  input.click();
  await promise;
  input.remove();
  return input.files[0] && lend(input.files[0]);
}

export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE);
}
