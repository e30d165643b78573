// Serves calls to a function answer. `host` is the answer's global object.
'use strict';
const { readFileSync, readSync } = require('fs');
const { isPromise } = require('util').types;
const { Script } = require('vm');
const { loadAnswer, reloadAnswer } = require('./loader.cjs');
const { output, writeAll } = require('./prelude.cjs');
const { arity } = require('./syntax.cjs');
const { decode, encode, errorText, isLazy, quote, take } = require('./values.cjs');

const { Buffer, process } = host;
const { cpuUsage, reallyExit } = process;
const { apply } = Reflect;
const REQUESTS = 3;
const REPLIES = 4;
const source = readFileSync(process.argv[1], 'utf8');

const chunk = Buffer.allocUnsafe(1 << 16);
let lines = [];
let pieces = [];

function nextRequest() {
  while (lines.length === 0) {
    const size = readSync(REQUESTS, chunk, 0, chunk.length, null);
    if (size === 0) reallyExit(0);
    const end = chunk.lastIndexOf(10, size - 1);
    if (end >= 0) {
      const text = pieces.length ? Buffer.concat([...pieces, chunk.subarray(0, end)]).toString()
                                 : chunk.toString('utf8', 0, end);
      lines = text.split('\n').reverse();
      pieces = [];
    }
    if (end + 1 < size) pieces.push(Buffer.from(chunk.subarray(end + 1, size)));
  }
  return lines.pop();
}

let functions = [];
let exitCode = null;

process.exit = (code) => {
  exitCode ??= (code ?? process.exitCode) & 255;
  throw new Error('exit');
};

function describeError(error) {
  return `{"error":${quote(errorText(error))}}`;
}

function describeFunction({ name, value, uses }) {
  return `{"name":${quote(name)},${arity(value)},"uses":[${uses.map(quote)}]}`;
}

function load(entry) {
  const loaded = loadAnswer(source, entry);
  if (loaded.syntaxError) return `{"error":${quote(loaded.syntaxError)},"syntax":true}`;
  ({ functions } = loaded);
  const claim = loaded.onlyDefinitions ? ',"only_definitions":true' : '';
  return `{"functions":[${functions.map(describeFunction)}]${claim}}`;
}

function describeValue(value, request) {
  if (request.ignore_value) return 'null';
  if (request.take === undefined || !isLazy(value)) return encode(value);
  const { items, hasMore } = take(value, request.take);
  return hasMore ? `${items},"more":true` : items;
}

function describeResult(value, request) {
  const reply = `{"value":${describeValue(value, request)},"truthy":${!!value}`;
  if (!request.arguments) return `${reply}}`;
  return `${reply},"arguments":[${apply([].concat, [], request.calls).map(encode)}]}`;
}

/** The reply, or a promise of it if the answer is asynchronous. */
function call(request) {
  let value = functions[request.function].value;
  for (let i = 0; i < request.calls.length; i++) value = apply(value, undefined, request.calls[i]);
  if (typeof value !== 'object' || !isPromise(value)) return describeResult(value, request);
  return (async () => describeResult(await value, request))().catch(describeError);
}

function cpuMilliseconds() {
  const { user, system } = cpuUsage();
  return (user + system) / 1000;
}

const limited = new Script('this[" limited"]()');

/** Null if the time ran out. What the call prints is held back, since it may have to be made again. */
function callForAtMost(request, wallMilliseconds) {
  const { write } = output;
  let held = [];
  output.write = (bytes) => held.push(bytes);
  Object.defineProperty(host, ' limited', { value: () => call(request), configurable: true });
  try {
    return limited.runInThisContext({ timeout: Math.ceil(wallMilliseconds), displayErrors: false });
  } catch (error) {
    if (error?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    held = [];
    return null;
  } finally {
    output.write = write;
    for (const bytes of held) write(bytes);
  }
}

/** Node's only timeout is by the wall clock, so a call that was starved of CPU gets another, longer try. */
function callWithLimit(line, limit) {
  for (let wall = limit * 1.25; ;) {
    const start = cpuMilliseconds();
    const reply = callForAtMost(decode(line), wall);
    if (reply !== null) return reply;
    const used = cpuMilliseconds() - start;
    reloadAnswer(functions);
    if (used >= limit) return '{"timeout":true}';
    wall *= Math.min(4, 1.25 * limit / used);
  }
}

function respond(line) {
  const request = decode(line);
  if (request.op) return load(request.entry);
  if (request.fresh) reloadAnswer(functions);
  return request.limit_ms ? callWithLimit(line, request.limit_ms) : call(request);
}

function send(reply) {
  writeAll(REPLIES, exitCode === null ? `${reply}\n` : `{"exit":${exitCode}}\n`);
  exitCode = null;
}

async function serve() {
  for (;;) {
    let reply;
    try {
      reply = respond(nextRequest());
    } catch (error) {
      reply = describeError(error);
    }
    send(typeof reply === 'string' ? reply : await reply);
  }
}

serve();
