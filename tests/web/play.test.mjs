// Playing: every mode, a rack against the computer, links, and typing.

import assert from "node:assert/strict";

import { browserTest, until } from "./harness.mjs";

const clipboard = (game) => game.page.evaluate(() => navigator.clipboard.readText());

browserTest("each mode opens, and the view down the cue", async ({ open }) => {
  for (const mode of ["drills", "lab", "snooker", "3cushion"]) {
    const game = await open(`&mode=${mode}`);
    await game.shows("Menu");
    await game.page.close();
  }
  const game = await open("&seed=1");
  await game.tap("3D");
  await game.shows(/^Stand up/);
});

browserTest("a rack against the computer is played to its end with hints", async ({ open }) => {
  const game = await open("&mode=9ball&seed=1");
  for (const button of ["I am new to it", "Amateur", "1", "Start match"]) await game.tap(button);
  // That brings back the desktop's layout, whose panel is always in view.
  for (const x of [400, 440]) await game.page.mouse.move(x, 20).then(() => game.frames());
  await game.strike();
  const isOver = () => game.find(/won the (rack|match)/);
  const isReady = () =>
    game.find(/^(Hint|Show|Set up the stroke|Choose this)/) &&
    !game.find(/^(Looking deeper|The coach is looking)/);
  let hinted = 0;
  while (!isOver()) {
    await until("a turn", () => isOver() || (!game.state.moving && isReady()));
    const setsUp = game.find(/^Set up the stroke/);
    await game.press("g");
    if (!setsUp) continue;
    await game.press("Space");
    hinted++;
  }
  assert.ok(hinted > 0);
  await until("its record", async () =>
    Object.keys(await game.stored()).some((it) => it.startsWith("racks/")),
  );
});

browserTest("a phone's keyboard types a name, and Chinese brings its fonts", async ({ open }) => {
  const game = await open();
  await game.tap("Menu");
  await game.tap("Player");
  const [, x, y] = await game.shows("Call me this");
  await game.page.touchscreen.tap(x - 200, y);
  await until("the keyboard", () =>
    game.page.evaluate(() => document.activeElement.id === "typing"),
  );
  await game.page.keyboard.insertText("Zoë王x");
  await game.press("Backspace");
  await game.shows("Zoë王");
  await until("the fonts", () => !game.find(/cannot show/));
  await game.tap("Call me this");
  await until("the save", async () => (await game.stored())["players.json"]?.includes('"Zoë王"'));
});

browserTest("a position and a puzzle each become a link", async ({ host, open }) => {
  const game = await open("&mode=puzzles");
  await game.tap(/^Next/);
  const puzzle = await game.atRest();
  await game.tap("Share this puzzle");
  const puzzleLink = await until("the link", () => clipboard(game));
  assert.ok(puzzleLink.startsWith(`${host.url}#runoutpuzzle`), puzzleLink);
  await game.page.close();

  const practice = await open("&mode=practice");
  const position = practice.state.balls;
  await practice.press("Control+c");
  await until("the link", async () =>
    (await clipboard(practice)).startsWith(`${host.url}#runout1:`),
  );
  await practice.press("Control+v");
  await practice.hasShown(/set up from the code/);
  await practice.page.close();

  const friend = await open(`&mode=classic${new URL(puzzleLink).hash}`);
  await friend.shows("Share this puzzle");
  assert.deepEqual(await friend.atRest(), puzzle);
  assert.equal(new URL(friend.page.url()).hash, "");
  await friend.press("Control+v");
  await friend.hasShown(/set up from the code/);
  await until("the position", () => `${friend.state.balls}` === `${position}`);
});
