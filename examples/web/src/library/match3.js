// match3.h. A call that the library refuses throws a Refusal.
import * as GPZ from './gpz.js';
import { Handle } from './handle.js';
import { intsOf, moveFrom } from './library.js';

/** @import { Library, Move } from './library.js' */
/**
 * @typedef {Move & Record<'type' | 'order' | 'kind' | 'power' | 'tag' | 'cause' | 'value', number>} Match3Event
 * @typedef {Record<'type' | 'kind' | 'done' | 'left', number>} Goal
 */

const EVENT_FIELDS = 12;

/** @param {Int32Array} fields @returns {Match3Event} */
function eventFrom(fields) {
  const [type, order] = fields;
  const [kind, power, tag, cause, value] = fields.subarray(6);
  return { type, order, ...moveFrom(fields, 2), kind, power, tag, cause, value };
}

export class Match3 extends Handle {
  /** @param {Library} library @param {string} text */
  constructor(library, text) {
    super(library, 'match3', text);
  }

  start() {
    this.library.check(this.c.gpz_match3_start(this.pointer, this.rng));
    this.library.check(this.c.gpz_match3_set_rule(this.pointer, GPZ.MATCH3_EVENTS, 1));
  }

  get state() {
    return this.c.gpz_match3_state(this.pointer);
  }

  /** @param {Move} move */
  begin({ from, to }) {
    this.library.check(this.library.withInts(intsOf(from, to), (move) => this.c.gpz_match3_begin(this.pointer, move)));
  }

  beginSettle() {
    this.library.check(this.c.gpz_match3_begin_settle(this.pointer));
  }

  /** Whether the turn had another step. */
  step() {
    return this.library.check(this.c.gpz_match3_step(this.pointer, this.rng)) === 1;
  }

  shuffle() {
    this.library.check(this.c.gpz_match3_shuffle(this.pointer, this.rng));
  }

  events() {
    return this.library
      .list(EVENT_FIELDS, (at, capacity) => this.c.gpz_match3_events(this.pointer, at, capacity))
      .map(eventFrom);
  }

  hint() {
    return moveFrom(this.library.output(4, (move) => this.c.gpz_match3_hint(this.pointer, move, 0, 0)));
  }

  /** @returns {Goal[]} */
  goals() {
    return Array.from({ length: this.c.gpz_match3_goal_count(this.pointer) }, (_, index) => ({
      type: this.c.gpz_match3_goal(this.pointer, index, GPZ.MATCH3_GOAL_FIELD_TYPE),
      kind: this.c.gpz_match3_goal(this.pointer, index, GPZ.MATCH3_GOAL_FIELD_KIND),
      done: this.c.gpz_match3_goal(this.pointer, index, GPZ.MATCH3_GOAL_FIELD_DONE),
      left: this.c.gpz_match3_goal(this.pointer, index, GPZ.MATCH3_GOAL_FIELD_LEFT),
    }));
  }

  /** @param {number} index @param {number} amount */
  advanceGoal(index, amount) {
    this.library.check(this.c.gpz_match3_advance_goal(this.pointer, index, amount));
  }
}
