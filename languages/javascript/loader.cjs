// Runs an answer's source on clean globals and finds the functions that it defines.
'use strict';
const { Script } = require('vm');
const { freeNames, markAnonymous, namesIn, textOf } = require('./syntax.cjs');

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;
const hostEval = host.eval;
const HOOK = '$caddie$';

function snapshot(object) {
  return { object, properties: new Map(ownKeys(object).map((key) => [key, getOwnPropertyDescriptor(object, key)])) };
}

function restore({ object, properties }) {
  for (const key of ownKeys(object)) if (!properties.has(key)) deleteProperty(object, key);
  for (const [key, descriptor] of properties) {
    if (descriptor.writable && object[key] !== descriptor.value) defineProperty(object, key, descriptor);
  }
}

const anonymous = [];
const hook = {
  set found(value) {
    anonymous.unshift(value);
  },
};
defineProperty(host, HOOK, { value: hook });

const builtins = ['Array', 'Function', 'Map', 'Math', 'Number', 'Object', 'Set', 'String', 'JSON', 'console'];
const clean = [host, ...builtins.flatMap((name) => [host[name], host[name].prototype ?? []].filter(Boolean))]
  .map(snapshot);
const standardValues = new Set([...clean[0].properties.values()].map(({ value }) => value));

let prepared;

/** An eval, unlike a script, can run again with the same `let`. A declaration leaves its value alone. */
function prepare(source) {
  const code = markAnonymous(source.replace(/^#!/, '//'), `${HOOK}.found=`);
  new Script(code); // Throws the syntax error of the answer alone.
  return `${code}\n;let ${HOOK}_=${HOOK}.lookUp=${HOOK}name=>eval(${HOOK}name)`;
}

function lookUp(name) {
  try {
    return hook.lookUp(name);
  } catch {
    return host[name];
  }
}

function isDeclarable(name) {
  return !clean[0].properties.get(name)?.get && !['debugger', 'arguments'].includes(name);
}

/** The answer's named functions: first those that no other mentions, and among equals the later one. */
function namedFunctions(source, last) {
  const created = Object.keys(host).filter((name) => !clean[0].properties.has(name));
  const declared = /\b(let|const|use strict)\b/.test(source) ? [...namesIn(source)].filter(isDeclarable) : [];
  const all = [...new Set([...created, ...declared])]
    .map((name) => ({ name, value: lookUp(name) }))
    .filter(({ value }) => typeof value === 'function' && !standardValues.has(value))
    .map((one) => ({ ...one, text: textOf(one.value), place: source.lastIndexOf(textOf(one.value)) }));
  const written = all.filter(({ place }) => place >= 0);
  const isAlias = ({ text }) => text.includes('[native code]') && !source.includes('bind');
  const isAlone = written.length + anonymous.length === 0;
  const built = all.filter((one) => one.place < 0 && one.value === last && (isAlone || !isAlias(one)));
  const own = [...written, ...built];
  const used = own.length > 1 ? own.map(({ text }) => freeNames(text)) : [];
  const isCalled = (one) => used.some((names, i) => own[i].value !== one.value && names.has(one.name));
  return own.map((one) => ({ ...one, helper: isCalled(one) }))
    .sort((a, b) => a.helper - b.helper || b.place - a.place);
}

/** The functions as `{name, value, helper}`, the likeliest answer first. */
function loadAnswer(source, entry) {
  clean.forEach(restore);
  anonymous.length = 0;
  prepared ??= prepare(source);
  const last = hostEval(prepared);

  if (entry) {
    const value = namesIn(entry).has(entry) && lookUp(entry);
    return typeof value === 'function' ? [{ name: entry, value }] : [];
  }
  const named = namedFunctions(source, last);
  const isAssigned = (value) => Object.keys(host).some((name) => getOwnPropertyDescriptor(host, name).value === value);
  const isNameless = typeof last === 'function' && !named.some(({ value }) => value === last) && !isAssigned(last);
  const nameless = [...new Set(isNameless ? [...anonymous, last] : anonymous)].map((value) => ({ name: '', value }));
  for (const one of named) one.helper ||= nameless.length > 0;
  return entry === '' ? nameless.slice(0, 1) : [...nameless, ...named];
}

module.exports = { loadAnswer };
