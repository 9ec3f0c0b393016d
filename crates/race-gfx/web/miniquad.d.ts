// The globals of miniquad's gl.js that the page uses.

declare const importObject: { env: Record<string, unknown> };
declare const wasm_memory: WebAssembly.Memory;
declare function load(wasmPath: string): void;
