// What every answer finds in place: a stdout that cannot lose output, and the I/O of shells and browsers.
'use strict';
const { readFileSync, writeSync } = require('fs');
const { Buffer, Object, String, process } = globalThis;

function writeAll(descriptor, data) {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  for (let done = 0; done < bytes.length;) done += writeSync(descriptor, bytes, done);
}

const output = { write: (bytes) => writeAll(1, bytes) };

// Node's own stream queues what a pipe cannot take at once, and drops the queue on an exit or an error.
// This one keeps no state either, since a timeout can cut a write short.
function openStdout() {
  const stream = new (require('stream').Writable)();
  function write(data, encoding, callback) {
    output.write(Buffer.from(data, typeof encoding === 'string' ? encoding : undefined));
    const done = callback ?? encoding;
    if (typeof done === 'function') done(null);
    return true;
  }
  return Object.assign(stream, { fd: 1, write, end: (last) => (last && write(last), stream) });
}

let stdout;
Object.defineProperty(process, 'stdout', { configurable: true, get: () => (stdout ??= openStdout()) });

let unreadLines;
const shell = {
  print: (...values) => output.write(values.map(String).join(' ') + '\n'),
  write: (...values) => output.write(values.map(String).join(' ')),
  alert: (value = '') => shell.print(value),
  prompt: () => shell.readline(),
  readline() {
    unreadLines ??= (readFileSync(0, 'utf8').match(/[^\n]*\n|[^\n]+/g) ?? []).reverse();
    return unreadLines.pop()?.replace('\n', '') ?? null;
  },
};
for (const [name, value] of Object.entries(shell)) {
  Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
}

// In V8's shell, and so on code.golf, a program is a script and `arguments` is an array of its arguments.
const runAsModule = require.extensions['.js'];
require.extensions['.cjs'] = (loaded, path) => {
  const source = loaded.id === '.' ? readFileSync(path, 'utf8') : '';
  if (!/\barguments\b(?!\.callee)/.test(source)) return runAsModule(loaded, path);
  Object.assign(globalThis, { arguments: process.argv.slice(2), require: loaded.require.bind(loaded) });
  return require('vm').runInThisContext(source, path);
};

module.exports = { output, writeAll };
