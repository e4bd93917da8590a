// Loading, failing, sleeping, and playing offline.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { browserTest, until } from "./harness.mjs";

const isKept = (game) => game.page.evaluate(() => Boolean(navigator.serviceWorker.controller));
const fontsSent = (host) => [...host.sent.keys()].filter((it) => it.includes(".otf")).length;

browserTest(
  "the first table needs no workers and no Chinese, and then it sleeps",
  async ({ host, context, open }) => {
    const read = host.read;
    host.read = (path) => (path.includes("jobs.wasm") ? new Promise(() => {}) : read(path));
    await context.addInitScript(() => {
      const { drawElements } = WebGL2RenderingContext.prototype;
      const { drawElementsInstanced } = WebGL2RenderingContext.prototype;
      for (const draw of [drawElements, drawElementsInstanced]) {
        WebGL2RenderingContext.prototype[draw.name] = function (...given) {
          window.draws = (window.draws ?? 0) + 1;
          return draw.apply(this, given);
        };
      }
    });
    const game = await open();
    assert.equal(game.state.balls.length, 16);
    assert.equal(fontsSent(host), 0);

    // A new tip would bring a frame every few seconds.
    await game.tap("Settings");
    const [, , row] = await game.shows("Tips and lessons");
    const [, x, y] = game.words.find(([words, , y]) => words === "Off" && Math.abs(y - row) < 8);
    await game.page.touchscreen.tap(x, y);
    await game.tap("Close");
    const draws = () => game.page.evaluate(() => window.draws);
    const asleep = await until("sleep", async () => {
      const before = await draws();
      await sleep(3000);
      return before === (await draws()) && before;
    });
    await game.page.mouse.move(400, 200);
    await until("waking", async () => (await draws()) > asleep);
  },
);

browserTest(
  "without WebGL it says so",
  async ({ load }) => {
    await (await load()).whenStopped(/needs WebGL 2/);
  },
  { flags: ["--disable-3d-apis"] },
);

browserTest("a lost context is told of, and the game comes back with it", async ({ open }) => {
  const game = await open("&seed=1");
  await game.strike();
  const balls = await game.atRest();
  await game.page.evaluate(() => {
    window.loss = document
      .querySelector("canvas")
      .getContext("webgl2")
      .getExtension("WEBGL_lose_context");
    window.loss.loseContext();
  });
  await game.whenStopped(/stopped the game's graphics/);
  await Promise.all([
    game.page.waitForEvent("load"),
    game.page.evaluate(() => window.loss.restoreContext()),
  ]);
  game.state = undefined;
  await game.whenShown();
  assert.deepEqual(await game.atRest(), balls);
});

browserTest("offline it starts, in Chinese too, and the coach answers", async ({ host, open }) => {
  const first = await open();
  await until("the service worker", () => isKept(first));
  assert.match(
    await first.page.evaluate(async () => (await (await fetch("manifest.json")).json()).display),
    /standalone/,
  );
  await first.page.close();

  const second = await open("&lang=zh");
  assert.equal(fontsSent(host), 2);
  const fontsKept = async () => {
    const kept = await (await caches.open((await caches.keys())[0])).keys();
    return kept.filter((it) => it.url.includes(".otf")).length === 2;
  };
  await until("the fonts", () => second.page.evaluate(fontsKept));
  await second.page.close();

  host.isDown = true;
  await (await open("&lang=zh")).page.close();
  const game = await open("&mode=practice");
  await game.press("g");
  await game.shows(/\d+%/);
});

browserTest("an update is taken whole or not at all", async ({ host, open }) => {
  const game = await open();
  await until("the service worker", () => isKept(game));
  const versions = () =>
    game.page.evaluate(() => {
      const loaded = performance
        .getEntriesByType("resource")
        .map((it) => it.name.match(/\/(\w{12})\//)?.[1]);
      return [...new Set(loaded.filter(Boolean))];
    });
  const [old] = await versions();
  const [next, read] = ["0123456789ab", host.read];
  let missing = "jobs.js";
  host.read = async (path) => {
    if (path.includes(old) || path.endsWith(missing)) throw new Error("not there");
    const file = await read(path.replace(next, old));
    return /^(index.html|service-worker.js)$/.test(path) ? `${file}`.replaceAll(old, next) : file;
  };
  const update = () =>
    game.page.evaluate(async () => {
      const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
      const worker = installing ?? waiting;
      while (worker && !/activated|redundant/.test(worker.state))
        await new Promise((it) => (worker.onstatechange = it));
      return worker?.state;
    });

  assert.notEqual(await update(), "activated");
  await game.reload();
  assert.deepEqual(await versions(), [old]);

  missing = "nothing";
  await until("the new version", async () => (await update()) === "activated");
  host.isDown = true;
  assert.ok(await game.page.evaluate(async (it) => (await fetch(`${it}/jobs.js`)).ok, old));
  await game.reload();
  assert.deepEqual(await versions(), [next]);
  assert.equal((await game.page.evaluate(() => caches.keys())).length, 1);
});
