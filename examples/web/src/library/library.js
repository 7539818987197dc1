// The C library, and the passing of values through its memory. gpz.js is made from the headers by the build.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ from: Point, to: Point }} Move */
/** @typedef {{ min: Point, max: Point }} Rect */
/**
 * @typedef {object} Runtime
 * @property {WebAssembly.Memory} memory
 * @property {(size: number) => number} malloc
 * @property {(block: number) => void} free
 * @property {() => void} _initialize
 */

export const INT_SIZE = 4;

/** @type {(ints: ArrayLike<number>, at?: number) => Point} */
export const pointFrom = (ints, at = 0) => ({ x: ints[at], y: ints[at + 1] });

/** @type {(ints: ArrayLike<number>, at?: number) => Move} */
export const moveFrom = (ints, at = 0) => ({ from: pointFrom(ints, at), to: pointFrom(ints, at + 2) });

/** @type {(...points: Point[]) => number[]} */
export const intsOf = (...points) => points.flatMap(({ x, y }) => [x, y]);

/** @type {(a: Point, b: Point) => boolean} */
export const sameCell = (a, b) => a.x === b.x && a.y === b.y;

/** A call's negative result. Its message is the library's own. */
export class Refusal extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export class Library {
  /** @param {WebAssembly.Module} module */
  static async from(module) {
    return new Library(module, await WebAssembly.instantiate(module));
  }

  /** @param {WebAssembly.Module} module @param {WebAssembly.Instance} instance */
  constructor(module, instance) {
    this.module = module;
    /** The public functions. Each takes a struct, even one that C passes by value, as its address. */
    this.c = /** @type {import('./gpz.js').Functions & Runtime} */ (/** @type {unknown} */ (instance.exports));
    this.c._initialize();
  }

  /** Passes a result on, or throws it if it is an error. @param {number} result */
  check(result) {
    if (result < 0) throw new Refusal(result, this.string(this.c.gpz_status_text(result)));
    return result;
  }

  /**
   * A view that lasts until the next call, which may move the memory.
   * @param {number} at @param {number} count
   */
  bytes(at, count) {
    return new Uint8Array(this.c.memory.buffer, at >>> 0, count);
  }

  /**
   * Like `bytes`.
   * @param {number} at @param {number} count
   */
  ints(at, count) {
    return new Int32Array(this.c.memory.buffer, at >>> 0, count);
  }

  /** @param {number} at */
  string(at) {
    const rest = new Uint8Array(this.c.memory.buffer, at >>> 0);
    return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
  }

  /** A block of zeros, which the caller frees. @param {number} size */
  allocate(size) {
    const block = this.c.malloc(Math.max(size, 1));
    if (!block) throw new RangeError('The WebAssembly memory is full');
    this.bytes(block, size).fill(0);
    return block;
  }

  /**
   * Lends `use` a block of zeros.
   * @template T @param {number} size @param {(at: number) => T} use
   */
  withBlock(size, use) {
    const block = this.allocate(size);
    try {
      return use(block);
    } finally {
      this.c.free(block);
    }
  }

  /**
   * Lends `use` a struct of int32_t fields.
   * @template T @param {number[]} fields @param {(at: number) => T} use
   */
  withInts(fields, use) {
    return this.withBlock(fields.length * INT_SIZE, (at) => {
      this.ints(at, fields.length).set(fields);
      return use(at);
    });
  }

  /**
   * Lends `use` a text as UTF-8.
   * @template T @param {string} text @param {(at: number, length: number) => T} use
   */
  withText(text, use) {
    const bytes = new TextEncoder().encode(text);
    return this.withBlock(bytes.length, (at) => {
      this.bytes(at, bytes.length).set(bytes);
      return use(at, bytes.length);
    });
  }

  /**
   * The int32_t fields that a call writes to its output parameter.
   * @param {number} count @param {(at: number) => number} call
   */
  output(count, call) {
    return this.withBlock(count * INT_SIZE, (at) => {
      this.check(call(at));
      return this.ints(at, count).slice();
    });
  }

  /**
   * Every entry of a query that lists like snprintf, each as its int32_t fields.
   * @param {number} fields @param {(at: number, capacity: number) => number} query
   */
  list(fields, query) {
    const count = this.check(query(0, 0));
    const ints = this.output(count * fields, (at) => query(at, count));
    return Array.from({ length: count }, (_, entry) => ints.subarray(entry * fields, (entry + 1) * fields));
  }
}
