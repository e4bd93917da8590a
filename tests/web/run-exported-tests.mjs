#!/usr/bin/env node
// Cargo's runner for WebAssembly. Rust's own harness can neither choose tests nor print there, so
// this calls the tests that are exported under a name that begins with "test: ".

import { readFile } from "node:fs/promises";

const module = await WebAssembly.compile(await readFile(process.argv[2]));
// They are for a browser, and these tests need none.
const imports = {};
for (const { module: from, name } of WebAssembly.Module.imports(module)) {
  (imports[from] ??= {})[name] = () => {
    throw new Error(`${name} was called`);
  };
}

const names = WebAssembly.Module.exports(module).map((it) => it.name);
const tests = names.filter((it) => it.startsWith("test: "));
if (tests.length === 0) throw new Error("no test is exported");
for (const name of tests) {
  process.stdout.write(`${name} ... `);
  // A failed assertion is a trap, which is thrown.
  (await WebAssembly.instantiate(module, imports)).exports[name]();
  console.log("ok");
}
