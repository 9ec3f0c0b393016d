// Storage, downloads and requests. Bytes come and go in base64.

const PREFIX = "clearway/";
const TIMEOUT_MS = 15_000;

/** @param {string} base64 */
const bytesOf = (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

/** @param {ArrayBuffer} bytes */
export const base64Of = (bytes) => btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));

export const storage = {
  /** @param {string} name */
  read: (name) => localStorage.getItem(PREFIX + name),
  /** @type {(name: string, base64: string) => void} */
  write: (name, base64) => localStorage.setItem(PREFIX + name, base64),
  /** @param {string} name */
  remove: (name) => localStorage.removeItem(PREFIX + name),
  /** @param {string} folder */
  list(folder) {
    const start = `${PREFIX}${folder}/`;
    const within = Object.keys(localStorage).filter((key) => key.startsWith(start));
    return [...new Set(within.map((key) => key.slice(start.length).split("/")[0]))];
  },
};

/**
 * @param {string} name
 * @param {string} base64
 */
export function download(name, base64) {
  const link = document.createElement("a");
  link.href = `data:application/octet-stream;base64,${base64}`;
  link.download = name;
  link.click();
}

/**
 * @param {string} method
 * @param {string} url
 * @param {[string, string][]} headers
 * @param {string} base64
 * @returns {Promise<[number, string]>} The status and the body.
 */
export async function send(method, url, headers, base64) {
  const body = base64 === "" ? null : bytesOf(base64);
  const response = await fetch(url, { method, headers, body, redirect: "error", signal: AbortSignal.timeout(TIMEOUT_MS) });
  return [response.status, base64Of(await response.arrayBuffer())];
}
