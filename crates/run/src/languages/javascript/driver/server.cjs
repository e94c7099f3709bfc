// Reads requests, makes the calls and writes the replies.
"use strict";

const { openSync, writeSync } = require("node:fs");
const process = require("node:process");
const { TextEncoder, format, isDeepStrictEqual } = require("node:util");
const { Codec } = require("./data.cjs");
const { describe, watchConstructors } = require("./errors.cjs");
const { advice } = require("./libraries.cjs");
const { readRequests } = require("./requests.cjs");
const { NotLoaded, load } = require("./solution.cjs");
const { Stopwatch, now } = require("./stopwatch.cjs");

const UNBUFFERED_BYTES = 16 * 1024;

// Taken before the solution runs, since it shares Node's own modules.
const encoder = new TextEncoder();
const encode = encoder.encode.bind(encoder);

/** A case's first prints go out at once, where a crash cannot lose them; the rest are buffered. */
const output = {
  pending: "",
  printed: 0,
  isMuted: false,
  isBuffered: true,

  /** @param {unknown} text */
  print(text) {
    if (output.isMuted) return true;
    output.pending += text;
    output.printed += String(text).length;
    const mayWait = output.isBuffered && output.printed > UNBUFFERED_BYTES;
    if (!mayWait || output.pending.length > UNBUFFERED_BYTES) output.flush();
    return true;
  },

  flush() {
    const bytes = encode(output.pending);
    for (let sent = 0; sent < bytes.length; ) sent += writeSync(1, bytes, sent);
    output.pending = "";
  },
};

class Server {
  /** @type {import("./data.cjs").Call[]} The latest. */
  calls = [];
  /** @type {any[] | false | undefined} Arguments that the call only reads, once that is known. */
  shared;
  /** @type {Awaited<ReturnType<typeof load>>} */
  solution = { lookUp: () => null, entries: [] };

  /** @param {import("./solution.cjs").Setup} setup */
  constructor(setup) {
    this.setup = setup;
    this.replyFile = setup.reply_file && openSync(setup.reply_file, "w");
  }

  /** @param {unknown} reply */
  reply(reply) {
    const line = `${this.setup.marker}${JSON.stringify(reply)}\n`;
    if (this.replyFile) return void writeSync(this.replyFile, line);
    output.pending += line;
    output.flush();
  }

  /** @param {any} error */
  fail(error) {
    if (error instanceof NotLoaded) return this.reply(error.reply);
    const { thrown, isDeliberate } = describe(error, this.setup.file);
    const says = (/** @type {RegExp} */ words) => !isDeliberate && words.test(thrown.message);
    if (says(/call stack size/)) this.reply({ failed: "stack_overflow" });
    else if (says(/allocation failed|Invalid string length/)) this.reply({ failed: "out_of_memory" });
    else this.reply({ failed: { panic: { ...thrown, message: thrown.message + advice(thrown.message) } } });
  }

  codec() {
    return new Codec(this.setup, this.solution.lookUp);
  }

  /** @param {{ calls: Server["calls"], counts_memory: boolean }} request */
  run({ calls, counts_memory: countsMemory }) {
    this.calls = calls;
    this.shared = calls.length === 1 && calls[0].nodes.length === 0 ? undefined : false;
    const stopwatch = new Stopwatch();
    const meter = countsMemory ? require("./meter.cjs").newMeter() : null;
    let instance;
    for (const [index, call] of calls.entries()) {
      const codec = this.codec();
      const args = codec.arguments(call);
      const entry = this.solution.entries[call.entry];
      let result;
      stopwatch.start();
      try {
        result = meter ? meter.call(entry, instance, args) : entry(instance, args);
      } catch (error) {
        const { thrown, isDeliberate } = describe(error, this.setup.file);
        if (error instanceof NotLoaded || !isDeliberate) throw error;
        this.reply({ error: { error: { raised: thrown }, nanos: stopwatch.stop() } });
        if (index === 0) return;
        continue;
      }
      const nanos = stopwatch.stop();
      this.reply("stopped");
      if (index === 0) instance = result;
      const answer = this.answer(call.entry, result, args, codec);
      this.reply({ returned: { answer, nanos, peak_bytes: meter?.bytes } });
    }
  }

  /** @param {number} entry @param {any} returned @param {any[]} args @param {Codec} codec */
  answer(entry, returned, args, codec) {
    const { kind, entries, in_place: changed } = this.setup;
    const isRoundTrip = kind === "round_trip";
    const result = isRoundTrip
      ? codec.answer(returned.result, entries[1].returns)
      : codec.answer(returned, entries[entry].returns);
    const argument = isRoundTrip
      ? codec.answer(returned.between, entries[0].returns)
      : changed !== null && codec.answer(args[changed], entries[0].params[changed]);
    return { result, argument, nodes: codec.rows() };
  }

  /** @param {number} copies */
  timeRound(copies) {
    let instances = new Array(copies);
    let nanos = 0;
    for (const [index, call] of this.calls.entries()) {
      const entry = this.solution.entries[call.entry];
      const args = Array.from(instances, () => this.shared || this.codec().arguments(call));
      const results = new Array(copies);
      const started = now();
      for (let copy = 0; copy < copies; copy++) results[copy] = entry(instances[copy], args[copy]);
      nanos += now() - started;
      if (index === 0) instances = results;
      // Unchanged arguments serve every round, since fresh ones empty the caches.
      this.shared ??= isDeepStrictEqual(args[0], this.codec().arguments(call)) && args[0];
    }
    return nanos;
  }

  /** @param {{ copies: number, nanos: number }} request */
  time({ copies, nanos }) {
    let deadline = now() + nanos;
    const timed = [this.timeRound(copies)];
    if (this.shared) deadline = now() + nanos - timed[0]; // What it took to make them does not count.
    while (now() < deadline) timed.push(this.timeRound(copies));
    this.reply({ timed });
  }
}

/** @param {string} setup @param {string} path */
async function serve(setup, path) {
  const [server, requests] = [new Server(JSON.parse(setup)), readRequests(path)];
  if (server.replyFile) {
    output.isBuffered = false;
    requests.next(); // Unlike a pipe, a file still has the setup.
  }
  const console = require("node:console");
  process.stdout.write = process.stderr.write = output.print;
  console.log = console.error = (...args) => void output.print(`${format(...args)}\n`);
  watchConstructors();
  try {
    server.solution = await load(server.setup);
    server.reply("ready");
  } catch (error) {
    server.fail(error);
  }
  for (const request of requests) {
    Object.assign(output, { printed: 0, isMuted: "time" in request });
    try {
      if ("time" in request) server.time(request.time);
      else server.run(request.run);
    } catch (error) {
      server.fail(error);
    }
  }
  process.exit(0);
}

module.exports = { serve };
