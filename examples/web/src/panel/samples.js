// The menu of sample levels. Each keeps its edits while the page is open.
import { gameOf } from '../library/level.js';
import { byId, element } from './dom.js';

/** @import { GameName } from '../library/level.js' */
/** @import { Library } from '../library/library.js' */
/** @typedef {{ name: string, game: GameName, original: string, text: string }} Sample */

/** @type {Record<GameName, string>} */
const GAME_LABELS = { match3: 'Match-3', onet: 'Onet', regions: 'Regions' };

/** @param {string} path */
export async function download(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status} ${response.statusText}`);
  return response;
}

/** @param {Library} library @returns {Promise<Sample[]>} */
export async function loadSamples(library) {
  /** @type {string[]} */
  const names = await (await download('samples.json')).json();
  return Promise.all(
    names.map(async (name) => {
      const text = await (await download(`levels/${name}.txt`)).text();
      return { name, game: gameOf(library, text) ?? 'match3', original: text, text };
    }),
  );
}

/** "match3-03-frozen-heart" is "Frozen heart". @param {string} name */
function labelOf(name) {
  const words = name.replace(/^[^-]*-(\d+-)?/, '').replaceAll('-', ' ');
  return words[0].toUpperCase() + words.slice(1);
}

/** @param {Sample[]} samples */
export function fillMenu(samples) {
  const groups = Object.entries(GAME_LABELS).map(([game, label]) => {
    const options = samples.filter((sample) => sample.game === game).map(({ name }) => new Option(labelOf(name), name));
    return element('optgroup', { label }, ...options);
  });
  byId('samples', HTMLSelectElement).replaceChildren(...groups);
}
