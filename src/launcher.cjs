#!/usr/bin/env node
// Becomes dist/rpz.cjs. Compiling is half of a launch, so the bundle's chunks are loaded with the bytecode that the
// build kept of them. Node does this by itself only from version 22.
const { existsSync, mkdirSync, readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const COMPILED = join(__dirname, 'compiled', `${process.version}-${process.arch}`);
const chunks = new Map();

function load(name) {
  if (!name.startsWith('./')) return require(name);
  if (!chunks.has(name)) {
    const filename = join(__dirname, name);
    const bytecode = join(COMPILED, `${name}.bin`);
    const source = `(function (module, exports, require, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
    const script = new Script(source, {
      filename: name,
      cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
    });
    const chunk = { exports: {}, script, bytecode };
    chunks.set(name, chunk);
    script.runInThisContext()(chunk, chunk.exports, load, filename, __dirname);
  }
  return chunks.get(name).exports;
}

if (process.env.RPZ_KEEP_BYTECODE) {
  mkdirSync(COMPILED, { recursive: true });
  process.on('exit', () => {
    for (const { script, bytecode } of chunks.values()) writeFileSync(bytecode, script.createCachedData());
  });
}

load('./main.cjs');
