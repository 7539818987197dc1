// Rates a level in batches, so that there is progress to report.
import * as GPZ from '../library/gpz.js';
import { Match3 } from '../library/match3.js';
import { Tally } from '../library/simulate.js';

/** @import { Library } from '../library/library.js' */
/** @typedef {{ text: string, bot: number, seed: bigint, games: number }} Job */
/**
 * @typedef {object} Report
 * @property {number} games played so far
 * @property {number[]} wins under each move limit, from 0 to the cap
 * @property {number} limit the level's own, or the cap if it has none within that
 * @property {number} stuck under that limit
 * @property {number} endless likewise
 * @property {string} caveat
 */

const BATCH_MILLISECONDS = 80;
const CAP_WITHOUT_LIMIT = 50;

/** @param {Match3} level */
function caveatOf(level) {
  const goals = level.goals();
  if (goals.length === 0) return 'The level has no goal, so nothing can win it.';
  return goals.some(({ type }) => type === GPZ.MATCH3_GOAL_CUSTOM) ? 'The bots cannot count a custom goal.' : '';
}

/** @param {Library} library @param {Job} job @param {(report: Report) => void} onReport */
export function rate(library, { text, bot, seed, games }, onReport) {
  const level = new Match3(library, text);
  const given = level.rule(GPZ.MATCH3_MOVE_LIMIT);
  const cap = Math.min(given ? Math.max(2 * given, given + 10) : CAP_WITHOUT_LIMIT, GPZ.MATCH3_MAX_MOVE_CAP);
  const limit = Math.min(given || cap, cap);
  const tally = new Tally(library, cap);
  try {
    for (let first = 0, batch = 1; first < games;) {
      const count = Math.min(batch, games - first);
      const start = performance.now();
      tally.simulate(level, { bot, seed, first, count });
      if (performance.now() - start < BATCH_MILLISECONDS / 2) batch *= 2;
      first += count;
      const [stuck, endless] = [GPZ.MATCH3_TALLY_STUCK, GPZ.MATCH3_TALLY_ENDLESS].map((key) => tally.stat(key, limit));
      onReport({ games: first, wins: tally.winsByLimit(), limit, stuck, endless, caveat: caveatOf(level) });
    }
  } finally {
    tally.destroy();
    level.destroy();
  }
}
