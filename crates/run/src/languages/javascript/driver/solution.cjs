// Loads a solution as Node would load its file, with the names that LeetCode has in scope.
"use strict";

const { createRequire } = require("node:module");
const path = require("node:path");
const vm = require("node:vm");
const { supplied, theirGlobal } = require("./globals.cjs");
const { libraries } = require("./libraries.cjs");

/**
 * @typedef {object} Setup
 * @property {string} marker
 * @property {string} root
 * @property {string} file
 * @property {string} source
 * @property {string} kind
 * @property {{ names: string[], params: any[], returns: any }[]} entries
 * @property {Record<string, import("./data.cjs").NodeClass>} classes
 * @property {string[]} owners
 * @property {boolean} tracks_nodes
 * @property {number | null} in_place
 * @property {string | null} reply_file
 * @property {string} [complaint] Why the source could not be translated into JavaScript.
 *
 * @typedef {(instance: any, args: any[]) => any} Entry
 */

/** Holds the reply that says why the challenge cannot call this file. */
class NotLoaded {
  constructor(/** @type {object} */ reply) {
    this.reply = reply;
  }
}

/** @param {Setup} setup */
function installGlobals({ root, file, source, classes }) {
  const __filename = path.resolve(root, file);
  const module = vm.runInThisContext("({ exports: {} })");
  const [require, __dirname] = [createRequire(__filename), path.dirname(__filename)];
  Object.assign(theirGlobal, { require, module, exports: module.exports, __filename, __dirname });
  Object.assign(theirGlobal, libraries(source, require));
  for (const { name, links, has_list: hasList } of Object.values(classes)) {
    const params = links.map((link) => `, ${link} = ${hasList ? "[]" : "null"}`).join("");
    const body = ["val", ...links].map((field) => `this.${field} = ${field};`).join(" ");
    theirGlobal[name] = vm.runInThisContext(`(function ${name}(val = 0${params}) { ${body} })`);
  }
  theirGlobal._Node = theirGlobal.Node; // LeetCode's newer name for it.
  return { require, module };
}

/** @param {string} word */
function isVariable(word) {
  try {
    return Boolean(new vm.Script(`"use strict"; ({ ${word} })`));
  } catch {
    return false;
  }
}

/**
 * Runs the file as a script, or else as a module. Gives a getter for each of `words` in its scope.
 * @param {Setup} setup @param {string[]} words @param {NodeRequire} require
 * @returns {Promise<{ getters: (() => any)[], exported?: any }>}
 */
async function run({ file, source: text }, words, require) {
  const source = text.replace(/^#!/, "//");
  const getters = `[${words.map((word) => `() => ${word}`)}]`;
  const compile = (/** @type {string} */ code) => vm.compileFunction(code, [], { filename: file });
  let complaint;
  try {
    compile(source);
  } catch (error) {
    complaint = String(/** @type {Error} */ (error).stack).split("\n    at ")[0];
  }
  if (!complaint) return { getters: compile(`${source}\n;return ${getters}`).call({}) ?? [] };

  let module;
  try {
    module = new vm.SourceTextModule(`${source}\n;export const kata = ${getters}`, {
      identifier: file,
    });
  } catch (error) {
    // A module's syntax error has no position.
    const isModule = /Unexpected token 'export'|Cannot use import/.test(complaint);
    throw new NotLoaded({ failed: { compile_error: isModule ? `${file}: ${error}` : complaint } });
  }
  await module.link((name) => {
    const all = { default: require(name), ...require(name) };
    return new vm.SyntheticModule(Object.keys(all), function () {
      for (const [key, value] of Object.entries(all)) this.setExport(key, value);
    });
  });
  await module.evaluate();
  const { kata, ...exported } = /** @type {any} */ (module.namespace);
  return { getters: kata, exported };
}

/** @param {Setup} setup */
async function load(setup) {
  if (setup.complaint) throw new NotLoaded({ failed: { compile_error: setup.complaint } });
  const { require, module } = installGlobals(setup);
  const words = [...new Set(setup.source.match(/[A-Za-z_$][\w$]*/g))].filter(isVariable);
  const names = [...words, ...Object.values(setup.classes).map((it) => it.name)];
  const before = new Map(names.map((name) => [name, supplied(name)]));
  const { getters, exported = module.exports } = await run(setup, words, require);

  /** The file's own functions and classes. */
  const own = new Map();
  words.forEach((word, at) => {
    try {
      const value = getters[at]();
      if (value !== before.get(word)) own.set(word, value);
    } catch {
      // The word is no variable of the file.
    }
  });
  for (const value of [exported, exported?.default]) own.set(value?.name, value);
  for (const [name, value] of Object.entries(exported ?? {})) own.set(name, value);
  for (const [name, value] of own) if (!name || typeof value !== "function") own.delete(name);

  const lookUp = (/** @type {string} */ name) =>
    own.get(`_${name}`) ?? own.get(name) ?? before.get(name);
  return { lookUp, entries: bindAll(setup, own, words) };
}

/** @param {any} holder @param {string[]} names */
function functionsOf(holder, names) {
  return names.filter((name) => name !== "constructor" && typeof holder[name] === "function");
}

/** @param {Setup} setup @param {Map<string, any>} own @param {string[]} words @returns {Entry[]} */
function bindAll({ kind, entries, owners, reply_file: isDebugged }, own, words) {
  const file = Object.assign(Object.create(null), Object.fromEntries(own));
  const classes = kind === "class" ? [] : functionsOf(file, owners).map((name) => file[name]);
  /** What may hold a function: a new object of a class, the class itself, or else the file. */
  const holders = [...classes.flatMap((it) => [() => new it(), () => it]), () => file];

  /** @param {number} entry @param {(() => any)[]} candidates @returns {[() => any, string]} */
  const find = (entry, candidates) => {
    for (const holder of candidates) {
      const [name] = functionsOf(holder(), entries[entry].names);
      if (name && isDebugged) require("./debugger.cjs").stopIn(holder()[name]);
      if (name) return [holder, name];
    }
    const found = candidates.flatMap((holder) => definitions(holder(), words, holder() !== file));
    throw new NotLoaded({ missing: { entry, found } });
  };
  if (kind === "class") {
    const [, name] = find(0, holders);
    /** @type {(entry: number, instance: any) => string} */
    const methodName = (entry, instance) => find(entry, [() => instance])[1];
    /** @type {(entry: number) => Entry} A constructor may be what defines its object's methods. */
    const method = (entry) => {
      let known = "";
      return (instance, args) => {
        if (typeof instance[known] !== "function") known = methodName(entry, instance);
        return instance[known](...args);
      };
    };
    return entries.map((_, entry) => (entry ? method(entry) : (_, args) => new file[name](...args)));
  }
  if (kind !== "round_trip") {
    return entries.map((_, entry) => {
      const [holder, name] = find(entry, holders);
      const free = file[name];
      return holder() === file ? (_, args) => free(...args) : (_, args) => holder()[name](...args);
    });
  }
  const [holder, name] = find(0, holders);
  const [, undo] = find(1, [holder]);
  return [
    (_, [value]) => {
      const object = holder();
      const between = object[name](value);
      return { between, result: object[undo](between) };
    },
  ];
}

/** @param {any} holder @param {string[]} words @param {boolean} isMethod */
function definitions(holder, words, isMethod) {
  const text = (/** @type {string} */ name) => Function.prototype.toString.call(holder[name]);
  const own = functionsOf(holder, words).filter((name) => !/^class\b|\[native code\]/.test(text(name)));
  return own.map((name) => {
    // `length` leaves out the parameters from the first that has a default.
    const listed = text(name).match(/^[\w\s]*\(([^)]+)\)/)?.[1].split(",").length ?? 0;
    const [least, most] = [holder[name].length, Math.max(holder[name].length, listed)];
    return { name, is_method: isMethod, least_arguments: least, most_arguments: most };
  });
}

module.exports = { NotLoaded, load };
