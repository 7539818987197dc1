// onet.h. A call that the library refuses throws a Refusal.
import { Handle } from './handle.js';
import { intsOf, moveFrom, pointFrom } from './library.js';

/** @import { Library, Move } from './library.js' */

const PATH_FIELDS = 9;

export class Onet extends Handle {
  /** @param {Library} library @param {string} text */
  constructor(library, text) {
    super(library, 'onet', text);
  }

  /** Deals, unless the level gives its tiles. */
  start() {
    this.library.check(this.c.gpz_onet_start(this.pointer, this.rng));
  }

  get state() {
    return this.c.gpz_onet_state(this.pointer);
  }

  /** Removes a pair, and returns the four points of its line. @param {Move} move */
  play({ from, to }) {
    const path = this.library.withInts(intsOf(from, to), (pair) =>
      this.library.output(PATH_FIELDS, (out) => this.c.gpz_onet_play(this.pointer, pair, out)),
    );
    return [0, 2, 4, 6].map((at) => pointFrom(path, at));
  }

  shuffle() {
    this.library.check(this.c.gpz_onet_shuffle(this.pointer, this.rng, 0, 0));
  }

  motions() {
    return this.library
      .list(4, (at, capacity) => this.c.gpz_onet_motions(this.pointer, at, capacity))
      .map((fields) => moveFrom(fields));
  }

  get moveCount() {
    return this.c.gpz_onet_moves(this.pointer, 0, 0);
  }

  hint() {
    return moveFrom(this.library.output(4, (move) => this.c.gpz_onet_hint(this.pointer, move)));
  }

  /** @param {number} maxPositions */
  safeHint(maxPositions) {
    return moveFrom(this.library.output(4, (move) => this.c.gpz_onet_safe_hint(this.pointer, maxPositions, move)));
  }
}
