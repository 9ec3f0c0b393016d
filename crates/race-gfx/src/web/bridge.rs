//! Calls into the page's JavaScript, as JSON. miniquad's loader cannot link wasm-bindgen's imports.

#![expect(unsafe_code, reason = "WebAssembly's imports are foreign functions")]

use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, json};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Reads a call and returns the length of its answer.
    fn page_call(json: *const u8, length: usize) -> usize;
    /// Writes the answer to the latest call.
    fn page_answer(json: *mut u8);
    fn page_play(samples: *const f32, length: usize);
}

/// Calls one of the page's functions with an array of arguments. An exception is an error.
pub fn call<T: DeserializeOwned>(name: &str, arguments: Value) -> Result<T, String> {
    let request = Value::Array(vec![json!(name), arguments]).to_string();
    // SAFETY: the page reads the request's bytes, then writes just as many as it said it would.
    let answer = unsafe {
        let mut answer = vec![0; page_call(request.as_ptr(), request.len())];
        page_answer(answer.as_mut_ptr());
        answer
    };
    serde_json::from_slice(&answer).map_err(|error| error.to_string())?
}

/// The same, for a function with nothing to say.
pub fn tell(name: &str, arguments: Value) {
    let _: Result<IgnoredAny, _> = call(name, arguments);
}

pub fn play(samples: &[f32]) {
    // SAFETY: the page copies the samples before it returns.
    unsafe { page_play(samples.as_ptr(), samples.len()) }
}
