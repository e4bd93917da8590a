// The large files. They are gzipped already, since a host may not do that.

import { keepToo } from "./offline.js";
import { SIZES } from "./sizes.js";

async function fetchUnpacked(name, onProgress = () => {}) {
  // A host might unpack a file that ends in `.gz`.
  const url = new URL(`${name}.packed`, import.meta.url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      onProgress((received += chunk.length) / SIZES[name]);
      output.enqueue(chunk);
    },
  });
  const body = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return [new Response(body, { headers: { "Content-Type": "application/wasm" } }), url];
}

export async function compile(name, onProgress) {
  const [response] = await fetchUnpacked(`${name}.wasm`, onProgress);
  return WebAssembly.compileStreaming(response);
}

export async function fetchFont(name) {
  const [response, url] = await fetchUnpacked(`${name}.otf`);
  const bytes = await response.arrayBuffer();
  keepToo(url);
  return bytes;
}
