// Each kind's silhouette and colour. The shapes are SVG paths in a box of 100 x 100.

/**
 * @typedef {object} Shape
 * @property {string} name
 * @property {number} hue
 * @property {string[]} parts filled one over the other
 * @property {string} [lines] drawn on top
 */

/** @type {(x: number, y: number, radius: number) => string} */
export const disc = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

/**
 * `count` points round the centre, from the top.
 * @param {number} count @param {(index: number) => number} radiusOf
 */
export function ring(count, radiusOf) {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return [50 + radiusOf(index) * Math.sin(angle), 50 - radiusOf(index) * Math.cos(angle)];
  });
}

/** @type {(points: number, outer: number, inner: number) => string} */
export const star = (points, outer, inner) => `M${ring(2 * points, (i) => (i % 2 ? inner : outer)).join('L')}Z`;

/** @type {(name: string, hue: number, parts: string | string[], lines?: string) => Shape} */
const shape = (name, hue, parts, lines) => ({ name, hue, parts: [parts].flat(), lines });

const [RED, ORANGE, YELLOW, GREEN, TEAL, BLUE, INDIGO, VIOLET, PINK] = [350, 22, 44, 135, 176, 205, 232, 275, 320];

/** Evens out how bright the hues look. @type {Record<number, number>} */
const LIGHTER_BY = { [GREEN]: -7, [TEAL]: -8, [INDIGO]: 11, [VIOLET]: 5 };

// The first six are cut like gems, since most match-3 levels use no others.
export const GEMS = 6;

const SHAPES = [
  shape(
    'heart',
    RED,
    'M50 87C22 67 9 51 9 35C9 22 19 14 30 14S46 19 50 27C54 19 59 14 70 14S91 22 91 35C91 51 78 67 50 87Z',
  ),
  shape('diamond', BLUE, 'M28 17H72L91 41L50 89L9 41Z'),
  shape('star', YELLOW, 'M50 9L64 34L92 40L73 61L76 89L50 77L24 89L27 61L8 40L36 34Z'),
  shape('square', GREEN, 'M26 15H74L85 26V74L74 85H26L15 74V26Z'),
  shape('orb', VIOLET, disc(50, 50, 39)),
  shape('triangle', ORANGE, 'M46 13H54L91 77L87 84H13L9 77Z'),
  shape('raindrop', TEAL, 'M50 8C62 28 80 42 80 61A30 30 0 0 1 20 61C20 42 38 28 50 8Z'),
  shape('cross', PINK, 'M37 12H63V37H88V63H63V88H37V63H12V37H37Z'),
  shape('moon', INDIGO, 'M54 10A40 40 0 1 0 89 64A33 33 0 0 1 54 10Z'),
  shape('bolt', YELLOW, 'M60 8L20 57H45L38 92L80 41H55Z'),
  shape('leaf', GREEN, 'M16 84C6 40 36 12 87 13C88 64 60 94 16 84Z', 'M24 76L66 34M42 58V42M42 58H58'),
  shape('flower', PINK, [disc(50, 50, 20), ...ring(5, () => 26).map(([x, y]) => disc(x, y + 2, 14))], disc(50, 52, 9)),
  shape('crown', ORANGE, 'M18 80L9 28L33 48L50 17L67 48L91 28L82 80Z', 'M28 68H72'),
  shape('fish', BLUE, ['M8 50C24 18 58 22 74 50C58 78 24 82 8 50Z', 'M66 50L92 28V72Z'], disc(28, 46, 2)),
  shape('hourglass', VIOLET, 'M22 11H78V22L55 50L78 78V89H22V78L45 50L22 22Z'),
  shape('shield', RED, 'M50 9L84 21C86 56 76 78 50 91C24 78 14 56 16 21Z', 'M50 28V70M34 44H66'),
  shape('ring', TEAL, disc(50, 50, 39) + disc(50, 50, 23)),
  shape('house', INDIGO, 'M50 11L91 48H79V86H60V60H40V86H21V48H9Z'),
  shape('sun', ORANGE, star(10, 44, 29), disc(50, 50, 16)),
  shape('fir', GREEN, 'M50 8L72 38H62L84 72H56V91H44V72H16L38 38H28Z'),
  shape('cloud', BLUE, [disc(26, 59, 17), disc(48, 44, 23), disc(73, 57, 19), 'M26 56H73V76H26Z']),
  shape('bell', YELLOW, ['M13 73C28 62 18 16 50 13C82 16 72 62 87 73Z', disc(50, 81, 8)], 'M30 62H70'),
  shape('mushroom', RED, ['M9 53C9 0 91 0 91 53Z', 'M39 50H61L65 88H35Z'], disc(36, 36, 3) + disc(63, 34, 4)),
  shape('key', TEAL, [disc(28, 50, 20) + disc(28, 50, 10), 'M47 46H92V70H85V54H75V66H68V54H47Z']),
  shape('note', VIOLET, [disc(25, 76, 12), disc(70, 68, 12), 'M32 76V21L82 11V68H77V29L37 37V76Z']),
  shape('flag', PINK, 'M19 10H24V15H86L69 36L86 57H24V91H19Z'),
  shape('arrow', GREEN, 'M9 38H52V15L91 50L52 85V62H9Z'),
  shape('ghost', INDIGO, 'M18 88V43A32 32 0 0 1 82 43V88L66 76L50 88L34 76Z', 'M39 39V48M61 39V48'),
  shape('umbrella', RED, [
    'M8 52A42 41 0 0 1 92 52L78 46L64 52L50 46L36 52L22 46Z',
    'M49 45H52V79A11 11 0 0 1 30 79H33A8 8 0 0 0 49 79Z',
  ]),
  shape('cat', ORANGE, 'M16 13L38 29H62L84 13L87 56C87 98 13 98 13 56Z', 'M35 50V56M65 50V56M44 68L50 72L56 68'),
  shape('boat', BLUE, ['M9 69H91L76 87H24Z', 'M46 9L82 55H46Z', 'M33 28V55H16Z']),
  shape('cup', TEAL, ['M13 22H69V60C69 92 13 92 13 60Z', disc(73, 46, 17) + disc(73, 46, 12)], 'M24 37H58'),
  shape(
    'butterfly',
    PINK,
    'M50 42C30 2 0 14 12 42L28 53C2 76 32 102 50 66C68 102 98 76 72 53L88 42C100 14 70 2 50 42Z',
    'M50 38V70',
  ),
  shape('sparkle', VIOLET, 'M50 7Q56 44 93 50Q56 56 50 93Q44 56 7 50Q44 44 50 7Z'),
  shape('eye', YELLOW, 'M7 50C30 14 70 14 93 50C70 86 30 86 7 50Z', disc(50, 50, 14) + disc(50, 50, 2)),
  shape('castle', INDIGO, 'M18 13H28V28H45V13H55V28H72V13H82V44H73L78 88H22L27 44H18Z', 'M50 54V70'),
];

/** Past the last shape they repeat, and the picture adds the kind's number. @param {number} kind */
export function shapeOf(kind) {
  return { ...SHAPES[(kind - 1) % SHAPES.length], numbered: kind > SHAPES.length };
}

/** @param {number} kind */
export function nameOf(kind) {
  const { name, numbered } = shapeOf(kind);
  return numbered ? `${name} ${kind}` : name;
}

/** @param {number} kind */
export function colourOf(kind, lightness = 64) {
  if (!kind) return '#fff';
  const { hue } = shapeOf(kind);
  return `hsl(${hue} 92% ${lightness + (LIGHTER_BY[hue] ?? 0)}%)`;
}
