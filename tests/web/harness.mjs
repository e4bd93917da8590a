// A host for dist/web, a browser that can reach nothing else, and the game as a player sees it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

const SITE = new URL("../../dist/web/", import.meta.url);
const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
/** In milliseconds. It only ends a test that has hung. */
const PATIENCE = 300_000;
const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true };

export async function until(what, condition) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(50)) {
    const result = await condition();
    if (result) return result;
  }
  assert.fail(`never came: ${what}`);
}

/** It sends no header but the type. */
class Host {
  /** The size of each file that has been sent, by name. */
  sent = new Map();
  isDown = false;
  read = (path) => readFile(new URL(path, SITE));
  #server = createServer(async (request, response) => {
    if (this.isDown) return request.socket.destroy();
    const { pathname } = new URL(request.url, this.url);
    const path = pathname.slice(FOLDER.length) || "index.html";
    const body = pathname.startsWith(FOLDER) && (await this.read(path).catch(() => {}));
    if (!body) return response.writeHead(404).end();
    this.sent.set(path.split("/").pop(), body.length);
    response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(body);
  });

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}${FOLDER}`;
  }

  stop() {
    this.#server.close().closeAllConnections();
  }
}

class Game {
  /** As src/game/state_log.rs last gave it. */
  state;
  /** Each as `[words, x, y]`. */
  words = [];
  /** All that have been on the screen. */
  seen = new Set();
  errors = [];

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(`${error}`));
    page.on("console", (message) => {
      const [, kind, json] = message.text().match(/^(state|words) (.*)/s) ?? [];
      if (kind) this[kind] = JSON.parse(json);
      if (kind === "words") this.words.forEach(([words]) => this.seen.add(words));
      if (/^%cERROR/.test(message.text())) this.errors.push(message.text());
    });
  }

  async whenShown() {
    await until("the table", async () => {
      const cover = await this.#cover().catch(() => ({}));
      assert.ok(!cover.isStopped, cover.words);
      return cover.isHidden && this.state;
    });
    return this;
  }

  #cover() {
    return this.page.evaluate(() => {
      const cover = document.querySelector("#cover");
      const isStopped = !cover.querySelector("button").hidden;
      return { isHidden: cover.hidden, isStopped, words: cover.innerText };
    });
  }

  whenStopped(words) {
    const isStopped = (cover) => cover.isStopped && words.test(cover.words);
    return until(words, () => this.#cover().then(isStopped, () => false));
  }

  async reload() {
    await this.page.reload();
    this.state = undefined;
    return this.whenShown();
  }

  find(wanted) {
    return this.words.findLast(([it]) => (wanted.test ? wanted.test(it) : it === wanted));
  }

  shows(wanted) {
    return until(wanted, () => this.find(wanted)).catch((error) => {
      throw new Error(`${error.message}, among ${this.words.map(([it]) => it).join(" | ")}`);
    });
  }

  hasShown(wanted) {
    return until(wanted, () => [...this.seen].find((it) => wanted.test(it)));
  }

  /** The game takes input once a frame, and lays a page out over a few. */
  async frames(count = 3) {
    while (count--) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  async tap(wanted) {
    await this.shows(wanted);
    await this.frames();
    const [, x, y] = await this.shows(wanted);
    await this.tapAt(x, y);
  }

  async tapAt(x, y) {
    await this.page.touchscreen.tap(x, y);
    await this.frames();
  }

  /** A place that the game's state names. */
  pixel(name) {
    return this.state[`${name}_pixel`];
  }

  async swipe([x, y], [toX, toY]) {
    const STEPS = 8;
    const debugging = await this.page.context().newCDPSession(this.page);
    const touch = async (type, ...touchPoints) => {
      await debugging.send("Input.dispatchTouchEvent", { type, touchPoints });
      await Promise.all([this.frames(2), sleep(40)]);
    };
    await touch("touchStart", { x, y });
    for (let step = 1; step <= STEPS; step++) {
      await touch("touchMove", { x: x + ((toX - x) * step) / STEPS, y: y + ((toY - y) * step) / STEPS });
    }
    await touch("touchEnd");
    await this.frames();
  }

  /** Shoots with a finger, at this share of the cue's travel. */
  async pull(share) {
    const [[x, y], [, foot]] = [this.pixel("slider"), this.pixel("full_pull")];
    await this.swipe([x, y], [x, y + share * (foot - y)]);
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.frames();
  }

  /** Waits for the player's turn, and puts down a ball that is in hand. */
  async takeCue() {
    await until("the cue", () => /Aim|Place/.test(this.state.control) && !this.state.moving);
    while (this.state.control !== "Aim") await this.press("Space");
  }

  /** With the keys. It returns while the balls roll. */
  async strike() {
    await this.takeCue();
    await this.page.keyboard.down("Space");
    await until("the backswing", () => this.state.drawn_back);
    await sleep(700);
    await this.page.keyboard.up("Space");
    await until("the strike", () => this.state.moving);
  }

  /** Returns where the balls are. */
  async atRest() {
    await until("rest", () => !this.state.moving && /Aim|Place/.test(this.state.control));
    return this.state.balls;
  }

  /** What is in IndexedDB, as text by path. */
  stored() {
    return this.page.evaluate(async () => {
      const result = (request) =>
        new Promise((it) => (request.onsuccess = () => it(request.result)));
      const database = await result(indexedDB.open(`runout ${location.pathname}`));
      const table = database.transaction("files").objectStore("files");
      const [paths, files] = await Promise.all([table.getAllKeys(), table.getAll()].map(result));
      database.close();
      const text = (index) => new TextDecoder().decode(files[index].bytes);
      return Object.fromEntries(
        paths.map((path, index) => [path.replace("saves/", ""), text(index)]),
      );
    });
  }
}

/**
 * Plays with a host and a browser profile of its own. It fails if the game logs an error, or asks
 * anything of another host.
 */
export async function inBrowser(play, { flags = [], ...options } = {}) {
  const program = process.env.CHROMIUM ?? "chromium";
  const executablePath = execFileSync("which", [program], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: [...FLAGS, ...flags] });
  const [host, games, strangers] = [new Host(), [], []];
  try {
    await host.start();
    const context = await browser.newContext({
      viewport: { width: 960, height: 540 },
      hasTouch: true,
      locale: "en-GB",
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    context.setDefaultTimeout(PATIENCE);
    context.on(
      "request",
      (it) => it.url().includes(new URL(host.url).origin) || strangers.push(it.url()),
    );
    const load = async (query = "") => {
      const game = new Game(await context.newPage());
      games.push(game);
      await game.page.goto(`${host.url}?log${query}`);
      return game;
    };
    const open = async (query) => (await load(query)).whenShown();
    await play({ host, context, load, open, strangers });
    assert.deepEqual([...strangers, ...games.flatMap((it) => it.errors)], []);
  } finally {
    await browser.close();
    host.stop();
  }
}

export function browserTest(name, play, { skip, ...options } = {}) {
  test(name, { skip }, () => inBrowser(play, options));
}
