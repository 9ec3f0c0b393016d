// The HTML around the canvas: nickname, replay file, share link and touch buttons.

import { base64Of } from "./services.js";

/** Just over the largest replay, so that the game can name the limit without reading it all. */
const LARGEST_READ = 5_200_000;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${id}`);
  return found;
}

export class Controls {
  #canvas = element("glcanvas", HTMLCanvasElement);
  #nickname = element("nickname", HTMLInputElement);
  #link = element("link", HTMLInputElement);
  #post;

  /** @param {(event: unknown) => void} post Hands an event to the game. */
  constructor(post) {
    this.#post = post;
    this.#watchCanvas();
    this.#watchHeader();
    for (const button of document.querySelectorAll("nav button")) {
      if (button instanceof HTMLElement) this.#watchButton(button);
    }
    element("pause", HTMLElement).addEventListener("click", () => {
      post("pause");
      this.#canvas.focus();
    });
    // Touching a button must not take the focus, whose loss pauses the game.
    for (const button of document.querySelectorAll("nav button, #pause")) {
      button.addEventListener("mousedown", (event) => event.preventDefault());
      button.addEventListener("contextmenu", (event) => event.preventDefault());
    }
  }

  /**
   * @param {string} nickname
   * @param {string | null} boardLink
   * @param {string} menu
   * @param {string} figures
   */
  show(nickname, boardLink, menu, figures) {
    if (document.activeElement !== this.#nickname) this.#nickname.value = nickname;
    // The link leads to this page, which need not be the board's own.
    const link = boardLink === null ? "" : new URL(new URL(boardLink).search, location.href).href;
    const share = element("share", HTMLElement);
    if (link !== this.#link.value) [this.#link.value, share.hidden] = [link, link === ""];
    const transcript = element("menu", HTMLElement);
    if (transcript.textContent !== menu) transcript.textContent = menu;
    this.#canvas.ariaLabel = figures;
    element("problem", HTMLElement).hidden = true;
  }

  /** @param {string} cause */
  fail(cause) {
    element("problem", HTMLElement).textContent = `This address cannot be followed: ${cause}`;
  }

  #watchCanvas() {
    this.#canvas.focus();
    this.#canvas.addEventListener("blur", () => this.#post("blur"));
    this.#canvas.addEventListener("pointerdown", () => this.#canvas.focus());
    document.addEventListener("visibilitychange", () => this.#post("blur"));
    new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(this.#canvas);
    // miniquad would swallow these, which belong to the browser.
    const leaveToBrowser = (/** @type {KeyboardEvent} */ event) => {
      if (/^(Tab|F\d+)$/.test(event.key)) event.stopPropagation();
    };
    addEventListener("keydown", leaveToBrowser, { capture: true });
    this.#nickname.addEventListener("paste", (event) => event.stopPropagation());
  }

  #watchHeader() {
    this.#nickname.addEventListener("change", () => this.#post({ nickname: this.#nickname.value }));
    this.#nickname.addEventListener("keyup", (event) => {
      if (event.key === "Enter") this.#canvas.focus();
    });

    const picker = element("replay", HTMLInputElement);
    picker.addEventListener("change", async () => {
      const bytes = await picker.files?.[0]?.slice(0, LARGEST_READ).arrayBuffer();
      if (bytes !== undefined) this.#post({ open: base64Of(bytes) });
      picker.value = "";
      this.#canvas.focus();
    });

    element("copy", HTMLElement).addEventListener("click", () => {
      // There is no clipboard over plain HTTP, where the selection has to do.
      this.#link.select();
      void navigator.clipboard?.writeText(this.#link.value).then(() => this.#canvas.focus(), () => {});
    });
  }

  /** @param {HTMLElement} button */
  #watchButton(button) {
    const { key } = button.dataset;
    button.addEventListener("pointerdown", (event) => {
      button.setPointerCapture(event.pointerId);
      button.classList.add("held");
      this.#post({ press: key });
    });
    // Capture ends with the touch, whether it is lifted or cancelled.
    for (const ending of ["pointerup", "pointercancel", "lostpointercapture"]) {
      button.addEventListener(ending, () => {
        button.classList.remove("held");
        this.#post({ release: key });
      });
    }
  }
}
