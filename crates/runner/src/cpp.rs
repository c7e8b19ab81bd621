//! Connects `quay-lui-cpp` to the browser's Clang and Wasm engine.

use js_sys::Uint8Array;
use js_sys::WebAssembly::Module;
use quay_lui_core::Fault;
use quay_lui_cpp::{Attempt, Host, Memory, Program};
use quay_lui_tracer::{Diagnosis, Observer, Runtime};
use quay_lui_worker::Bytes;
use quay_lui_worker::program::Reply;

use crate::sandbox;

pub fn compile(source: &str) -> Reply {
    let build = |attempt: &Attempt| {
        let result = sandbox::build_cpp(
            attempt.source,
            attempt.with_precompiled_header,
            attempt.with_rare_headers,
        );
        result.as_string().map_or_else(|| Ok(Uint8Array::new(&result).to_vec()), Err)
    };
    quay_lui_cpp::compile(source, build)
        .map_or_else(Reply::Rejected, |wasm| Reply::Compiled(Bytes::new(&wasm)))
}

/// That of the program which is running.
struct RunningMemory;

impl Memory for RunningMemory {
    fn read(&self, address: u32, bytes: &mut [u8]) -> bool {
        sandbox::read_memory(address, bytes)
    }

    fn write(&self, address: u32, bytes: &[u8]) {
        sandbox::write_memory(address, bytes);
    }
}

pub struct Cpp {
    program: Program,
    module: Module,
    input: String,
}

impl Cpp {
    pub fn new(wasm: &[u8], source: &str) -> Result<Self, Fault> {
        let untraceable = |reason: String| Fault::new("untraceable").with("reason", reason);
        let program = Program::new(wasm, source).map_err(|error| untraceable(error.to_string()))?;
        let module = Module::new(&Uint8Array::from(&program.wasm[..]));
        let module =
            module.map_err(|error| untraceable(js_sys::Error::from(error).message().into()))?;
        Ok(Self { program, module, input: String::new() })
    }
}

impl Runtime for Cpp {
    fn run(&mut self, observer: &mut dyn Observer) -> Option<Diagnosis> {
        let mut host = Host::new(&self.program, &self.input, &RunningMemory, observer);
        let trap = sandbox::run_wasm(&self.module, &mut |import, a, b, c, d| {
            host.call(import, [a, b, c, d]).ok()
        });
        host.finish(trap.as_deref())
    }
}

impl quay_lui_judge::Program for Cpp {
    fn set_input(&mut self, input: String) {
        self.input = input;
    }
}
