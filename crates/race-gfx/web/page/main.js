// Starts the game, and answers its calls. The other half is in src/web.

import { Controls } from "./controls.js";
import { Speaker } from "./speaker.js";
import { download, send, storage } from "./services.js";

/** The parts of the address that stand for the desktop's flags of the same names. */
const FLAGS = ["seed", "daily", "level", "lanes", "traffic", "width", "height", "wrap", "autopilot", "challenge"];

/** @type {unknown[]} */
const events = [];
const controls = new Controls((event) => events.push(event));
const speaker = new Speaker();

/** The board that board.json names. A board that serves this page names itself there. */
async function findBoard() {
  /** @type {{ board: string | null }} */
  const { board } = await (await fetch("board.json")).json();
  return board === null ? [] : [`--board=${new URL(board, location.href)}`];
}

/** @param {URLSearchParams} query */
function flagsOf(query) {
  const flags = FLAGS.filter((name) => query.has(name));
  const given = flags.map((name) => (query.get(name) ? `--${name}=${query.get(name)}` : `--${name}`));
  return [...given, "--", ...query.getAll("mode")];
}

const board = await findBoard().catch(() => []);

/** @type {Record<string, (...args: any[]) => unknown>} */
const calls = {
  ...storage,
  download,
  args: () => ["clearway", ...board, ...flagsOf(new URLSearchParams(location.search))],
  random: () => crypto.getRandomValues(new Uint32Array(1))[0],
  now: Date.now,
  news: () => ({ events: events.splice(0), samples: speaker.room() }),
  show: controls.show.bind(controls),
  fail: controls.fail.bind(controls),
  send: (id, method, url, headers, body) => {
    void send(method, url, headers, body).then(
      (reply) => events.push({ reply: [id, { Ok: reply }] }),
      (error) => events.push({ reply: [id, { Err: String(error) }] }),
    );
  },
};

/** @param {string} request */
function answerTo(request) {
  const [name, args] = JSON.parse(request);
  try {
    return { Ok: calls[name](...args) ?? null };
  } catch (error) {
    return { Err: String(error) };
  }
}

let answer = new Uint8Array();

Object.assign(importObject.env, {
  /** @type {(at: number, length: number) => number} */
  page_call(at, length) {
    const request = new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, at, length));
    answer = new TextEncoder().encode(JSON.stringify(answerTo(request)));
    return answer.length;
  },
  /** @type {(at: number) => void} */
  page_answer: (at) => new Uint8Array(wasm_memory.buffer).set(answer, at),
  /** @type {(at: number, length: number) => void} */
  page_play: (at, length) => speaker.play(new Float32Array(wasm_memory.buffer, at, length)),
});

load("clearway.wasm");
