// Fingers alone, on a phone: a shot, a hint, a photo, and a real table.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { PHONE, browserTest, until } from "./harness.mjs";

const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url).pathname;

for (const [way, viewport] of Object.entries({
  upright: PHONE.viewport,
  sideways: { width: 844, height: 390 },
})) {
  browserTest(
    `${way}, a Classic shot is aimed and pulled, and no stray touch shoots`,
    async ({ open }) => {
      const game = await open("&seed=1");
      const [x, y] = game.pixel("origin");
      await game.tapAt(x, y);
      const placed = await game.atRest();
      const { aim } = game.state;
      await game.swipe([x + 40, y - 40], [x + 44, y - 44]);
      await game.swipe([x + 40, y - 60], [x - 20, y - 100]);
      assert.notEqual(game.state.aim, aim);
      await game.tapAt(...game.pixel("slider"));
      await game.swipe([x, y], game.pixel("slider"));
      assert.ok(!game.state.moving);
      assert.deepEqual(game.state.balls, placed);

      await game.pull(0.8);
      assert.notDeepEqual(await game.atRest(), placed);
    },
    { ...PHONE, viewport },
  );
}

browserTest(
  "a match is begun, and a hint is set up and played",
  async ({ open }) => {
    const game = await open("&mode=9ball&seed=1");
    for (const button of ["I am new to it", "Start match", "More", /^Hint/]) await game.tap(button);
    await game.tap(/^Show/);
    await game.tap(/^Set up the stroke/);
    const racked = await game.atRest();
    await game.pull(0.9);
    await until("the break", () => `${game.state.balls.slice(1)}` !== `${racked.slice(1)}`);
  },
  PHONE,
);

browserTest(
  "Photo opens the camera, and its picture reaches the coach",
  async ({ open }) => {
    const game = await open("&mode=practice");
    const [camera] = await Promise.all([game.page.waitForEvent("filechooser"), game.tap("Photo…")]);
    assert.equal(await camera.element().getAttribute("capture"), "environment");
    await camera.setFiles(fixture("photo-pool.jpg"));
    await game.tap("Next: the balls");
    await game.shows("Just set it up");
    await game.tap("Ask the coach");
    await game.shows(/^1 in the/);

    const truth = JSON.parse(await readFile(fixture("photo-pool.json"))).balls;
    assert.equal(game.state.balls.length, truth.length);
    for (const [name, x, y] of game.state.balls) {
      // The photo does not tell which end is the head.
      const off = (side, [a, b]) => Math.hypot(side * x - a, side * y - b);
      const errors = truth.flatMap((it) => [1, -1].map((side) => off(side, it.position)));
      assert.ok(Math.min(...errors) < 0.04, name);
    }
  },
  PHONE,
);

browserTest(
  "the pages for a real table keep the screen awake",
  async ({ context, open }) => {
    await context.addInitScript(() => {
      window.locks = 0;
      navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
    });
    const game = await open();
    const hasLocks = (count) => game.page.evaluate((it) => window.locks === it, count);
    for (const button of ["Menu", "Learn", "I am new to it"]) await game.tap(button);
    await game.swipe([200, 700], [200, 300]);
    assert.ok(await hasLocks(0));
    await game.tap("At a real table");
    await until("the lock", () => hasLocks(1));
    await game.tap("Close");
    await until("its release", () => hasLocks(0));
  },
  PHONE,
);
