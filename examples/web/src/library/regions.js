// regions.h. A call that the library refuses throws a Refusal.
import * as GPZ from './gpz.js';
import { Handle, RNG_SIZE } from './handle.js';
import { intsOf, pointFrom } from './library.js';

/** @import { Library, Move, Point, Rect } from './library.js' */

/** @type {(ints: Int32Array) => Rect} */
const rectFrom = (ints) => ({ min: pointFrom(ints), max: pointFrom(ints, 2) });

export class Regions extends Handle {
  /** @param {Library} library @param {string} text */
  constructor(library, text) {
    super(library, 'regions', text);
  }

  get bounds() {
    return rectFrom(this.library.output(4, (out) => this.c.gpz_regions_board(this.pointer, out)));
  }

  /** The indices of the regions that exist. */
  indices() {
    const given = Array.from({ length: this.stat(GPZ.REGIONS_STAT_INDICES) }, (_, index) => index);
    return given.filter((index) => this.c.gpz_regions_get_weight(this.pointer, index) !== GPZ.ERROR_NO_REGION);
  }

  /** @param {number} index */
  region(index) {
    const free = this.library.list(2, (at, capacity) =>
      this.c.gpz_regions_free_cells(this.pointer, index, at, capacity),
    );
    return {
      index,
      area: rectFrom(this.library.output(4, (out) => this.c.gpz_regions_get_area(this.pointer, index, out))),
      weight: this.c.gpz_regions_get_weight(this.pointer, index),
      free: free.map((fields) => pointFrom(fields)),
    };
  }

  /** Whether a spawn would succeed. The trial draws from a generator of its own. */
  get hasRoom() {
    return this.library.withBlock(RNG_SIZE, (rng) => this.c.gpz_regions_pick_region(this.pointer, rng)) >= 0;
  }

  spawn() {
    return this.library.withInts([0, 0], (cell) => ({
      region: this.library.check(this.c.gpz_regions_spawn(this.pointer, this.rng, cell)),
      cell: pointFrom(this.library.ints(cell, 2)),
    }));
  }

  /** @param {Point} cell */
  markFree(cell) {
    this.#change(this.c.gpz_regions_mark_free, cell);
  }

  /** @param {Point} cell */
  markOccupied(cell) {
    this.#change(this.c.gpz_regions_mark_occupied, cell);
  }

  /** @param {Move} move */
  move({ from, to }) {
    this.#change(this.c.gpz_regions_move, from, to);
  }

  /** @param {Rect} bounds */
  resize({ min, max }) {
    this.#change(this.c.gpz_regions_resize, min, max);
  }

  /** @param {(regions: number, points: number) => number} call @param {Point[]} points */
  #change(call, ...points) {
    this.library.check(this.library.withInts(intsOf(...points), (at) => call(this.pointer, at)));
  }
}
