// A browser against the desktop's command line, through a relay on this machine.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

import { browserTest, until } from "./harness.mjs";

const RELAY = "127.0.0.1:3340";
/** In milliseconds: far longer than a link survives in silence. */
const TIME_AWAY = 20_000;

/** As a browser treats a tab in the background: no frames, and timers once a second. */
function addBackground() {
  const { requestAnimationFrame, setTimeout } = window;
  let held;
  window.requestAnimationFrame = (draw) => (held ? -held.push(draw) : requestAnimationFrame(draw));
  window.setTimeout = (act, wait = 0, ...given) =>
    setTimeout(act, held ? wait + 1000 - ((performance.now() + wait) % 1000) : wait, ...given);
  Object.defineProperty(document, "visibilityState", { get: () => (held ? "hidden" : "visible") });
  window.setHidden = (isHidden) => {
    held?.forEach((draw) => requestAnimationFrame(draw));
    held = isHidden ? [] : undefined;
    document.dispatchEvent(new Event("visibilitychange"));
  };
}

async function playDesktop({ context, open, strangers }, folder, start) {
  const [config, log] = [join(folder, "relay.toml"), join(folder, "host.jsonl")];
  await writeFile(
    config,
    `access.shared_token = ["trial"]\nenable_metrics = false\nhttp_bind_addr = "${RELAY}"\n`,
  );
  start("iroh-relay", `--config-path=${config}`);
  const terms = [
    "--game=9ball",
    "--players=beginner",
    "--racks=9",
    "--patience=900",
    `--log=${log}`,
  ];
  const network = [`--relay=http://${RELAY}/?token=trial`, "--bind=127.0.0.1"];
  const desktop = start(process.env.RUNOUT, "match", "--host", ...terms, ...network);
  const [code] = await once(createInterface(desktop.stdout), "line");
  const shotsBy = async (player) => {
    const lines = (await readFile(log, "utf8").catch(() => "")).split("\n").slice(0, -1);
    return lines.filter((it) => JSON.parse(it).player === player).length;
  };

  await context.addInitScript(addBackground);
  const game = await open(`#${code}`);
  let sockets = 0;
  game.page.on("websocket", () => sockets++);
  await game.shows("Join your friend");
  assert.deepEqual(strangers, []);
  await game.tap("Join your friend");
  await game.tap("Accept");
  const takeTurn = async () => {
    // Nobody can seed an online match, so a rack may end or a push-out be played at any turn.
    await until("a turn", async () => {
      const [, x, y] = game.find(/^(Next rack|Play on from here)$/) ?? [];
      if (x) await game.tapAt(x, y);
      return /Aim|Place/.test(game.state.control) && !game.state.moving;
    });
    const before = await shotsBy(1);
    await game.strike();
    await until("the desktop's log", async () => (await shotsBy(1)) > before);
  };
  await takeTurn();

  await game.reload();
  await game.tap("Reconnect");
  await takeTurn();

  await game.page.evaluate(() => window.setHidden(true));
  const socketsBefore = sockets;
  await sleep(TIME_AWAY);
  game.seen.clear();
  await game.page.evaluate(() => window.setHidden(false));
  await takeTurn();
  assert.equal(sockets, socketsBefore);
  assert.ok(![...game.seen].some((it) => /link is lost/.test(it)));
  assert.ok((await shotsBy(0)) > 0);
  assert.deepEqual(
    strangers.splice(0).filter((it) => new URL(it).host !== RELAY),
    [],
  );
}

browserTest(
  "a link joins the desktop's match, which outlasts a reload and a hidden tab",
  async (given) => {
    const [folder, programs] = [await mkdtemp(join(tmpdir(), "runout-")), []];
    const start = (program, ...options) => {
      programs.push(spawn(program, options, { stdio: ["ignore", "pipe", "inherit"] }));
      return programs.at(-1);
    };
    try {
      await playDesktop(given, folder, start);
    } finally {
      programs.forEach((it) => it.kill());
      await rm(folder, { recursive: true });
    }
  },
  { skip: !process.env.RUNOUT && "RUNOUT does not name the desktop's executable" },
);
