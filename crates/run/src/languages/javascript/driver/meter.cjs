// Counts the memory that calls allocate, garbage included.
"use strict";

const { GCProfiler, getHeapStatistics, setFlagsFromString } = require("node:v8");

// Or else typed arrays would be freed after a collection, where no profile shows it.
setFlagsFromString("--no-concurrent-array-buffer-sweeping");

/** The bytes in use, with the contents of typed arrays, which are external. */
function used() {
  const heap = getHeapStatistics();
  return heap.used_heap_size + heap.external_memory;
}

/** What a reading itself allocates. It is tried twice, since a collection can spoil one try. */
function readingBytes() {
  const [first, second, third] = [used(), used(), used()];
  return Math.min(Math.abs(second - first), Math.abs(third - second));
}

/** Adds up how far the heap grows in the calls of one request, and what is collected during them. */
class Meter {
  total = 0;
  profiler = new GCProfiler();

  get bytes() {
    return Math.max(this.total, 0);
  }

  /** @param {import("./solution.cjs").Entry} entry @param {any} instance @param {any[]} args */
  call(entry, instance, args) {
    const overhead = readingBytes();
    this.profiler.start();
    const before = used();
    try {
      return entry(instance, args);
    } finally {
      const after = used();
      const collections = this.profiler.stop().statistics;
      if (used() < after) collections.pop(); // The last one came after the call.
      this.total += after - before - overhead;
      for (const { beforeGC, afterGC } of collections) {
        const [from, to] = [beforeGC.heapStatistics, afterGC.heapStatistics];
        this.total += from.usedHeapSize - to.usedHeapSize + from.externalMemory - to.externalMemory;
      }
    }
  }
}

/** Gives none before Node 18.15, which does not tell what it collects. */
const newMeter = () => (GCProfiler ? new Meter() : null);

module.exports = { newMeter };
