// The bundle by itself, on a plain static host under a sub-path.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { BUNDLE, DESKTOP, PHONE, ROOT, binary, launch, visit } from "./browser.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".svg": "image/svg+xml" };
const server = createServer((request, response) => {
  const name = /^\/games\/clearway\/([\w.]*)(\?|$)/.exec(request.url)?.[1];
  const file = path.join(BUNDLE, name === "" ? "index.html" : (name ?? "missing"));
  readFile(file).then(
    (bytes) => response.writeHead(200, { "Content-Type": TYPES[path.extname(file)] ?? "text/plain" }).end(bytes),
    () => response.writeHead(404).end(),
  );
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const site = `http://127.0.0.1:${server.address().port}/games/clearway/`;
const browser = await launch();
after(async () => {
  await browser.close();
  server.close();
});

test("keys play, and a reload keeps the best, its ghost and the nickname", async (t) => {
  const game = await visit(t, browser, DESKTOP, `${site}?seed=5`);
  assert.doesNotMatch((await game.until(/^Clearway[^]*/))[0], /Quit|Challenges/);
  await game.screenshot("desktop-title");
  await game.page.getByLabel("Nickname").fill("Zoë");
  await game.page.keyboard.press("Enter");
  await game.choose("Sprint");
  await game.page.keyboard.down("w");
  await game.until(/Nitro ON/);
  await game.page.keyboard.up("w");
  const [, score] = await game.until(/Score (\d+)\nYour first run New best/);
  await game.screenshot("desktop-results");

  await game.page.reload();
  await game.choose("Records");
  await game.choose(`1. ${score}`);
  assert.equal(await game.page.getByLabel("Nickname").inputValue(), "Zoë");
  await game.choose("Race its ghost");
  await game.until(/Ghost \+0/);
});

test("touch buttons are held for real, and let go on a cancel", async (t) => {
  const game = await visit(t, browser, PHONE, `${site}?mode=attack&seed=10`);
  const canvas = await game.page.locator("canvas").boundingBox();
  const gas = await game.page.getByLabel("Up", { exact: true }).boundingBox();
  assert.ok(gas.y >= canvas.y + canvas.height, "the buttons are outside the driving area");

  const lift = await game.touch("Up");
  await game.until(/Gas [6-9]\d mph/);
  await game.screenshot("phone-attack");
  await lift("touchCancel");
  await game.until(/Cruise/);
  const liftBrake = await game.touch("Down");
  await game.until(/Brake 0 mph/);
  await liftBrake();
  await game.page.getByLabel("Pause or back").tap();
  await game.until(/^Paused\n> Resume/);
  await game.screenshot("phone-pause");
});

test("a tap on a menu lands at any pixel ratio", async (t) => {
  for (const deviceScaleFactor of [1, 1.5, 2]) {
    const game = await visit(t, browser, { ...PHONE, deviceScaleFactor }, site);
    await game.until(/> Sprint/);
    await game.screenshot("phone-title");
    await (await game.touch({ x: 195, y: 320 }))();
    await game.until(/Streak/);
    await game.page.close();
  }
});

test("typing a nickname pauses, and never drives or resumes", async (t) => {
  const game = await visit(t, browser, DESKTOP, `${site}?mode=attack&seed=1`);
  await game.page.keyboard.down("ArrowUp");
  await game.until(/Gas/);
  await game.page.getByLabel("Nickname").click();
  await game.until(/lost the focus/);
  await game.page.keyboard.up("ArrowUp");
  const before = await game.text();
  await game.page.keyboard.type("wasp r");
  await game.page.keyboard.press("Enter");
  await game.frames();
  assert.equal(await game.text(), before);
  await game.page.keyboard.press("p");
  await game.until(/Cruise/);

  await game.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await game.until(/^Paused/);
});

test("sound starts with the first gesture", async (t) => {
  const game = await visit(t, browser, DESKTOP, `${site}?mode=endless&autopilot`);
  await game.page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.loudest = Math.max(window.loudest ?? 0, ...this.buffer.getChannelData(0));
      start.call(this, when);
    };
  });
  await game.until(/Metres [1-9]/);
  assert.equal(await game.page.evaluate(() => window.loudest), undefined);
  await game.page.keyboard.press("x");
  await game.page.waitForFunction(() => window.loudest > 0.02);
});

test("a downloaded replay verifies natively", async (t) => {
  const game = await visit(t, browser, DESKTOP, `${site}?mode=snake&seed=2`);
  const [, checksum] = await game.until(/Seed 2 (\w+)/);
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.choose("Save a copy")]);
  assert.equal(JSON.parse(execFileSync(binary("race-lab"), ["verify", await download.path()])).checksum, checksum);
});

test("an address that cannot be followed says why", async (t) => {
  const { page } = await visit(t, browser, DESKTOP, `${site}?mode=sprint&lanes=9`);
  await page.getByText("lanes must be from 2 to 8, not 9").waitFor();
});

test("golden replays and 100 random runs of each mode have their native checksums", async (t) => {
  const folder = mkdtempSync(path.join(tmpdir(), "clearway-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const game = await visit(t, browser, { viewport: { width: 300, height: 340 } }, site);
  await game.until(/> Sprint/);
  // A replay opens only if playing it gives the checksum that it stores.
  const open = async (file, mode, seed) => {
    await game.page.getByLabel("Open replay").setInputFiles(file);
    await game.until(new RegExp(`^Replay\\nScore \\d+\\n${mode} .*\\nSeed ${seed}\\n`, "i"));
  };
  let state = 1;
  const random = (below) => (state = (state * 48271) % 2147483647) % below;
  for (const mode of ["sprint", "endless", "attack", "snake"]) {
    await open(path.join(ROOT, `fixtures/replays/${mode}-v1.cwr`), mode, 1);
    for (let seed = 101; seed <= 200; seed += 1) {
      const masks = Array.from({ length: 1500 }, () => Array(1 + random(8)).fill(random(16))).flat();
      const file = path.join(folder, `${mode}-${seed}.cwr`);
      const args = ["drive", mode, "--seed", `${seed}`, "--inputs", "-", "--record", file];
      execFileSync(binary("race-lab"), args, { input: JSON.stringify(masks) });
      await open(file, mode, seed);
    }
  }
  const damaged = readFileSync(path.join(ROOT, "fixtures/replays/attack-v1.cwr")).fill(0, 36, 44);
  await game.page.getByLabel("Open replay").setInputFiles({ name: "damaged.cwr", mimeType: "text/plain", buffer: damaged });
  await game.until(/Cannot play that file/);
});
