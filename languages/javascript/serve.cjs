// Serves calls to a function answer, as docs/drivers.md describes. `host` is the answer's global object.
'use strict';
const { readFileSync, readSync } = require('fs');
const { isPromise } = require('util').types;
const { Script } = require('vm');
const { loadAnswer } = require('./loader.cjs');
const { output, writeAll } = require('./prelude.cjs');
const { arity } = require('./syntax.cjs');
const { decode, encode, quote } = require('./values.cjs');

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

let entry;
let functions = [];
let exitCode = null;

process.exit = (code) => {
  exitCode ??= (code ?? process.exitCode) & 255;
  throw new Error('exit');
};

function describeError(error) {
  try {
    return `{"error":${quote(`${error}`.slice(0, 300))}}`;
  } catch {
    return '{"error":"an exception"}';
  }
}

function describeFunction({ name, value, helper }) {
  return `{"name":${quote(name)},${arity(value)}${helper ? ',"helper":true' : ''}}`;
}

function describeResult(value, { calls, arguments: wantsArguments }) {
  const reply = `{"value":${encode(value)},"truthy":${!!value}`;
  return wantsArguments ? `${reply},"arguments":${encode(apply([].concat, [], calls))}}` : `${reply}}`;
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
    functions = loadAnswer(source, entry);
    if (used >= limit) return '{"timeout":true}';
    wall *= Math.min(4, 1.25 * limit / used);
  }
}

function respond(line) {
  const request = decode(line);
  if (line.includes('"op"') && Object.hasOwn(request, 'op')) {
    ({ entry } = { ...request });
    functions = loadAnswer(source, entry);
    return `{"functions":[${functions.map(describeFunction)}]}`;
  }
  if (request.fresh) functions = loadAnswer(source, entry);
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
