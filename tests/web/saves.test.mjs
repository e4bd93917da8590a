// What docs/files.md promises, in a browser.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { browserTest, until } from "./harness.mjs";

const shots = async (game) =>
  JSON.stringify(JSON.parse((await game.stored())["classic.json"] ?? "{}"));

browserTest(
  "a shot counts through a reload or a closed tab while the balls roll",
  async ({ open }) => {
    let game = await open("&seed=1");
    const racked = await game.atRest();
    await game.strike();
    await game.reload();
    const broken = await game.atRest();
    assert.notDeepEqual(broken, racked);

    await game.strike();
    await game.page.close();
    game = await open();
    const later = await game.atRest();
    assert.notDeepEqual(later, broken);
    assert.notDeepEqual(later, racked);
  },
);

browserTest("a second tab takes the game over, and can give it back", async ({ open }) => {
  const first = await open("&seed=1");
  await first.strike();
  const broken = await first.atRest();
  const second = await open();
  await first.whenStopped(/open in another tab/);
  assert.deepEqual(await second.atRest(), broken);

  await second.strike();
  const later = await second.atRest();
  await Promise.all([first.page.waitForEvent("load"), first.page.getByText("Play here").click()]);
  first.state = undefined;
  await first.whenShown();
  await second.whenStopped(/open in another tab/);
  assert.deepEqual(await first.atRest(), later);
});

browserTest(
  "with storage full, play goes on and is saved when there is room",
  async ({ host, context, open }) => {
    const debugging = await context.newCDPSession(await context.newPage());
    const { origin } = new URL(host.url);
    const allow = (quotaSize) =>
      debugging.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
    await allow(1);
    const game = await open("&seed=1");
    await game.strike();
    await game.hasShown(/browser has no room/);
    const balls = await game.atRest();
    assert.equal(await shots(game), "{}");

    await allow(undefined);
    await until("the save", async () => (await shots(game)) !== "{}");
    await game.reload();
    assert.deepEqual(await game.atRest(), balls);
  },
  { serviceWorkers: "block" },
);

browserTest(
  "with storage refused, a backup still carries the game away",
  async ({ context, open }) => {
    await context.addInitScript(() => {
      if (!location.search.includes("refuse")) return;
      IDBFactory.prototype.open = () => {
        throw new DOMException("The user denied permission.", "SecurityError");
      };
    });
    const first = await open("&seed=1&refuse");
    await first.hasShown(/does not let this page save/);
    await first.strike();
    const balls = await first.atRest();
    await first.press("Escape");
    await first.tap("Player");
    const [download] = await Promise.all([
      first.page.waitForEvent("download"),
      first.tap("Back up…"),
    ]);
    const backup = await readFile(await download.path());
    await first.page.close();

    const second = await open("&seed=2");
    await second.press("Escape");
    await second.tap("Player");
    const restore = async (buffer) => {
      const [chooser] = await Promise.all([
        second.page.waitForEvent("filechooser"),
        second.tap("Restore…"),
      ]);
      await chooser.setFiles({
        name: download.suggestedFilename(),
        mimeType: "application/octet-stream",
        buffer,
      });
    };
    await restore(backup.subarray(0, -1));
    await second.hasShown(/could not be restored: it is damaged/);
    await restore(backup);
    await second.hasShown(/^Restored: Restored/);
    await second.reload();
    assert.deepEqual(await second.atRest(), balls);
  },
);
