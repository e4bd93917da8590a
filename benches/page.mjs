#!/usr/bin/env node
// How long a page's own thread is held up while a search or a photo is under way, beside an
// ordinary frame. It plays dist/web, and needs the packages that tests/web/run installs.

import { PHONE, inBrowser, until } from "../tests/web/harness.mjs";

const ROUNDS = 3;
const PHOTO = process.argv[2] ?? new URL("../tests/fixtures/photo-pool.jpg", import.meta.url).pathname;

/** Notes the longest wait between two turns of the page's event loop. */
function watchEventLoop() {
  let last = performance.now();
  setInterval(() => {
    window.longest = Math.max(window.longest ?? 0, performance.now() - last);
    last = performance.now();
  });
}

/** Each readies a game, and returns the part to be timed. */
const CASES = {
  "aiming, for comparison": async (open) => {
    const game = await open("&mode=practice");
    const [x, y] = game.pixel("origin");
    return [game, () => game.swipe([x - 60, y], [x + 60, y])];
  },
  "a hint": async (open) => {
    const game = await open("&mode=practice");
    const isDone = () => game.find(/^1 in the/) && !game.find(/^Looking deeper/);
    return [game, () => game.tap(/^Ask the coach/).then(() => until("the hint", isDone))];
  },
  "a photo": async (open) => {
    const game = await open("&mode=practice");
    const [camera] = await Promise.all([game.page.waitForEvent("filechooser"), game.tap("Photo…")]);
    return [game, () => camera.setFiles(PHOTO).then(() => game.shows("Next: the balls"))];
  },
};

for (const [name, ready] of Object.entries(CASES)) {
  const results = [];
  for (let round = 0; round < ROUNDS; round++) {
    await inBrowser(async ({ context, open }) => {
      await context.addInitScript(watchEventLoop);
      const [game, play] = await ready(open);
      await game.page.waitForTimeout(3000);
      await game.page.evaluate(() => (window.longest = 0));
      const start = performance.now();
      await play();
      await game.frames();
      const seconds = ((performance.now() - start) / 1000).toFixed(1);
      results.push(`${Math.round(await game.page.evaluate(() => window.longest))} ms in ${seconds} s`);
    }, PHONE);
  }
  console.log(`${name}: ${results.join(", ")}`);
}
