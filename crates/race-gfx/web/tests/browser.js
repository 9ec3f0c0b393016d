// Headless Chromium on the bundle, failing on any console error or request to another origin.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const ROOT = path.resolve("../../..");
export const BUNDLE = path.join(ROOT, "target/web");
export const binary = (name) => path.join(ROOT, "target/debug", name);

export const DESKTOP = { viewport: { width: 1024, height: 700 } };
export const PHONE = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export function launch() {
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
}

export async function visit(t, browser, device, url) {
  const context = await browser.newContext(device);
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await context.route(
    (target) => target.origin !== new URL(url).origin,
    (route) => {
      faults.push(route.request().url());
      return route.abort();
    },
  );
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  await page.getByText("Loading…").waitFor({ state: "hidden" });
  return new Game(page);
}

class Game {
  constructor(page) {
    this.page = page;
  }

  async text() {
    return `${await this.page.textContent("#menu")}\n${await this.page.getAttribute("canvas", "aria-label")}`;
  }

  /** Waits until the game says something that matches. A busy machine may stall it meanwhile. */
  async until(pattern) {
    for (const deadline = Date.now() + 40_000; Date.now() < deadline; await sleep(30)) {
      const text = await this.text();
      const match = pattern.exec(text);
      if (match) return match;
      if (text.includes("held up")) {
        await this.page.keyboard.press("Enter");
        await sleep(200);
      }
    }
    assert.fail(`still waiting for ${pattern}:\n${await this.text()}`);
  }

  async choose(label) {
    await this.until(new RegExp(`^[->] ${label}`, "m"));
    for (let presses = 0; !(await this.text()).includes(`> ${label}`); presses += 1) {
      assert.ok(presses < 100, `cannot reach ${label}`);
      await this.page.keyboard.press("ArrowDown");
      await this.frames();
    }
    await this.page.keyboard.press("Enter");
    await this.frames();
  }

  frames() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** Puts a finger on a point, or on a button by its label. Returns what ends the touch. */
  async touch(target) {
    const box = target.x ? target : await this.page.getByLabel(target, { exact: true }).boundingBox();
    const touchPoints = [{ x: box.x + (box.width ?? 0) / 2, y: box.y + (box.height ?? 0) / 2 }];
    const session = await this.page.context().newCDPSession(this.page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    return (type = "touchEnd") => session.send("Input.dispatchTouchEvent", { type, touchPoints: [] });
  }

  /** Kept for a look. */
  async screenshot(name) {
    await sleep(400);
    await this.page.screenshot({ path: path.join(ROOT, "target/web-shots", `${name}.png`) });
  }
}
