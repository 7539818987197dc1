// What the three games' handles share, with a generator and a history for undo.
import { parse } from './level.js';

/** @import { GameName } from './level.js' */
/** @import { Library } from './library.js' */
/** @typedef {{ pointer: number, rng: Uint8Array }} Snapshot */

/** gpz_rng: two 32-bit pointers and two 64-bit numbers. */
export const RNG_SIZE = 24;
const MAX_UNDOS = 500;

export class Handle {
  /** @type {Snapshot[]} */
  #history = [];

  /**
   * Throws a LevelError.
   * @param {Library} library @param {GameName} game @param {string} text
   */
  constructor(library, game, text) {
    this.library = library;
    this.c = library.c;
    this.game = game;
    this.pointer = parse(library, game, text);
    this.rng = library.allocate(RNG_SIZE);
  }

  destroy() {
    for (const { pointer } of [this, ...this.#history]) this.#release(pointer);
    this.c.free(this.rng);
  }

  /** @param {bigint} seed */
  seed(seed) {
    this.c.gpz_rng_seed(this.rng, seed, 0n);
  }

  get width() {
    return this.c[`gpz_${this.game}_width`](this.pointer);
  }

  get height() {
    return this.c[`gpz_${this.game}_height`](this.pointer);
  }

  get title() {
    return this.library.string(this.c[`gpz_${this.game}_title`](this.pointer));
  }

  /** @param {number} key */
  rule(key) {
    return this.library.check(this.c[`gpz_${this.game}_get_rule`](this.pointer, key));
  }

  /** @param {number} key */
  stat(key) {
    return this.library.check(this.c[`gpz_${this.game}_stat`](this.pointer, key));
  }

  /** Each cell's value, at index y * width + x. */
  cells() {
    const count = this.width * this.height;
    return this.library.output(count, (at) => this.c[`gpz_${this.game}_cells`](this.pointer, at, count));
  }

  /** Like `cells`. @param {number} key */
  layer(key) {
    const count = this.width * this.height;
    return this.library.output(count, (at) => this.c[`gpz_${this.game}_layer_cells`](this.pointer, key, at, count));
  }

  /**
   * Makes a change that `undo` takes back, with its draws. One that throws leaves no trace.
   * @template T @param {() => T} change
   */
  undoable(change) {
    const [pointer] = this.library.output(1, (out) => this.c[`gpz_${this.game}_clone`](this.pointer, out));
    this.#history.push({ pointer, rng: this.library.bytes(this.rng, RNG_SIZE).slice() });
    try {
      const result = change();
      for (const oldest of this.#history.splice(0, this.#history.length - MAX_UNDOS)) this.#release(oldest.pointer);
      return result;
    } catch (error) {
      this.undo();
      throw error;
    }
  }

  get undoDepth() {
    return this.#history.length;
  }

  undo() {
    const snapshot = this.#history.pop();
    if (!snapshot) return;
    this.#release(this.pointer);
    this.pointer = snapshot.pointer;
    this.library.bytes(this.rng, RNG_SIZE).set(snapshot.rng);
  }

  /** @param {number} pointer */
  #release(pointer) {
    this.c[`gpz_${this.game}_destroy`](pointer);
  }
}
