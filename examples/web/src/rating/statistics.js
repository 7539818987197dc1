// From counts of games to what the page says about them.

/** The normal distribution's 97.5th percentile. */
const Z = 1.959964;

/**
 * Wilson's 95% interval for a win rate.
 * @param {number} wins @param {number} games
 */
export function interval(wins, games) {
  const centre = (wins + Z ** 2 / 2) / (games + Z ** 2);
  const spread = (Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4)) / (games + Z ** 2);
  return { low: Math.max(centre - spread, 0), high: Math.min(centre + spread, 1) };
}

/** Says 0% only of none, and 100% only of all. @param {number} share */
export function percent(share) {
  if (share > 0 && share < 0.005) return '<1%';
  if (share < 1 && share >= 0.995) return '>99%';
  return `${Math.round(100 * share)}%`;
}
