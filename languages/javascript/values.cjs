// Turns requests into the answer's values, and results into JSON.
'use strict';
const { isBoxedPrimitive, isMap } = require('util').types;
const { arity } = require('./syntax.cjs');

const { parse } = host.JSON;
const HostObject = host.Object;
const { stringify } = JSON;
const { isArray } = Array;
const { isFinite } = Number;
const { iterator } = Symbol;
const MAX_ITEMS = 1 << 23;
const MAX_DEPTH = 60;

function reviveCells(_key, value) {
  const cells = value?.$cells;
  if (!cells) return value;
  const grid = new HostObject();
  for (let i = 0; i < cells.length; i++) grid[`${cells[i][0]},${cells[i][1]}`] = cells[i][2];
  return grid;
}

function decode(line) {
  return line.includes('"$cells"') ? parse(line, reviveCells) : parse(line);
}

/** Half a surrogate pair is not valid in a reply. */
function quote(text) {
  const quoted = stringify(text);
  return quoted.includes('\\ud') ? stringify(text.replace(/\p{Cs}/gu, '\ufffd')) : quoted;
}

let room = 0;

function spend(items, depth) {
  room -= items;
  if (room < 0 || depth > MAX_DEPTH) throw new RangeError('the result is too large, or holds itself');
}

function encodeList(items, depth) {
  spend(items.length, depth);
  let text = '[';
  for (let i = 0; i < items.length; i++) text += (i ? ',' : '') + encodeValue(items[i], depth + 1);
  return `${text}]`;
}

function encodeEntries(entries, depth) {
  spend(entries.length, depth);
  const members = entries.map((entry) => [String(entry[0]), encodeValue(entry[1], depth + 1)]);
  if (members.length > 0 && members.every(([key]) => /^(0|-?[1-9]\d*),(0|-?[1-9]\d*)$/.test(key))) {
    return `{"$cells":[${members.map(([key, item]) => `[${key},${item}]`)}]}`;
  }
  return `{${members.map(([key, item]) => `${quote(key)}:${item}`)}}`;
}

function encodeObject(value, depth) {
  if (value === null) return 'null';
  if (isArray(value)) return encodeList(value, depth);
  if (isBoxedPrimitive(value)) return encodeValue(value.valueOf(), depth + 1);
  if (isMap(value)) return encodeEntries([...value], depth);
  if (typeof value[iterator] !== 'function') return encodeEntries(Object.entries(value), depth);
  const items = [];
  for (const item of value) if (items.push(item) > room) break;
  return encodeList(items, depth);
}

function encodeValue(value, depth) {
  switch (typeof value) {
    case 'string':
      spend(value.length >> 4, 0);
      return quote(value);
    case 'number':
      return isFinite(value) ? `${value}` : `{"$":"${value}"}`;
    case 'boolean':
    case 'bigint':
      return `${value}`;
    case 'object':
      return encodeObject(value, depth);
    case 'function':
      return `{"$":"function",${arity(value)}}`;
    default:
      return `{"$":"${typeof value}"}`;
  }
}

function encode(value) {
  room = MAX_ITEMS;
  return encodeValue(value, 0);
}

module.exports = { decode, encode, quote };
