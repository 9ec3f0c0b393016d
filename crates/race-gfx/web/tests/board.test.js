// The bundle as race-board serves it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { BUNDLE, DESKTOP, PHONE, binary, launch, visit } from "./browser.js";

const folder = mkdtempSync(path.join(tmpdir(), "clearway-"));
const args = ["--listen", "127.0.0.1:0", "--web", BUNDLE, "--database", `sqlite://${folder}/board.sqlite`];
const board = spawn(binary("race-board"), args, { stdio: ["ignore", "pipe", "ignore"] });
const [site] = /http:\/\/[\d.:]+/.exec(await once(board.stdout, "data"));
const browser = await launch();
after(async () => {
  await browser.close();
  board.kill();
  await once(board, "exit");
  rmSync(folder, { recursive: true });
});

async function rename(game, nickname) {
  await game.page.getByLabel("Nickname").fill(nickname);
  await game.page.keyboard.press("Enter");
  await game.frames();
}

test("one creates a challenge, a friend joins on a phone, and each races the other's ghost", async (t) => {
  const host = await visit(t, browser, DESKTOP, site);
  await host.until(/> Sprint/);
  await rename(host, "<img src=x>");
  await host.choose("Challenges");
  await host.choose("New challenge");
  await host.choose("Sprint");
  await host.choose("Play Sprint");
  await host.until(/number 1 on the board/);
  const link = await host.page.getByLabel("Share link").inputValue();
  assert.match(link, /^http:\/\/127\.0\.0\.1:\d+\/\?challenge=[\w-]+$/);
  await host.page.goto("about:blank");

  const friend = await visit(t, browser, PHONE, link);
  await friend.until(/1\. <img src=x>/);
  assert.equal(await friend.page.locator("img").count(), 0);
  await rename(friend, "'); DROP--");
  await friend.screenshot("phone-challenge");
  await friend.choose("1. <img");
  await friend.choose("Race its ghost");
  await friend.until(/Ghost/);
  const lift = await friend.touch("Left");
  await friend.until(/number [12] on the board/);
  await lift();
  await friend.screenshot("phone-results");
  await friend.page.close();

  await host.page.goto(link);
  const [, rank] = await host.until(/(\d)\. '\); DROP--/);
  await host.until(/<img src=x> \*/);
  await host.screenshot("desktop-board");
  await host.choose(`${rank}. '`);
  await host.choose("Race its ghost");
  await host.until(/Ghost/);
});
