// Times calls for judging.
"use strict";

// Taken before the solution runs, since it shares Node's own modules.
const { cpuUsage, hrtime } = require("node:process");

/** Elapsed nanoseconds, by a precise clock. Converting its `bigint` would outlast a brief call. */
function now() {
  const time = hrtime();
  return time[0] * 1e9 + time[1];
}

function processorTime() {
  const { user, system } = cpuUsage();
  return (user + system) * 1000;
}

/**
 * Charges the calls of one case their processor time or their elapsed time, whichever is less in
 * all. A busy machine adds only to the one, and the engine's background threads only to the other.
 */
class Stopwatch {
  processor = 0;
  elapsed = 0;
  charged = 0;
  processorAtStart = 0;
  started = 0;

  start() {
    this.processorAtStart = processorTime();
    this.started = now();
  }

  /** The nanoseconds that this call adds. */
  stop() {
    this.elapsed += now() - this.started;
    this.processor += processorTime() - this.processorAtStart;
    const before = this.charged;
    this.charged = Math.min(this.processor, this.elapsed);
    return this.charged - before;
  }
}

module.exports = { Stopwatch, now };
