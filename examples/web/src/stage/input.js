// Turns the mouse, touch and the keyboard into taps on cells and drags between them.
import { sameCell } from '../library/library.js';

/** @import { Point } from '../library/library.js' */
/** @import { Stage } from './stage.js' */

/** How far a pointer must travel, in cells, before it swipes. */
const SWIPE_DISTANCE = 0.45;

/** On the screen, where y runs down. */
const ARROWS = new Map([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);

/** @type {(at: Point) => Point} */
const cellAt = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y) });

/**
 * The cell beside `cell` in the main direction of a movement.
 * @type {(cell: Point, from: Point, to: Point) => Point}
 */
function neighbour(cell, from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return Math.abs(dx) > Math.abs(dy)
    ? { x: cell.x + Math.sign(dx), y: cell.y }
    : { x: cell.x, y: cell.y + Math.sign(dy) };
}

/** @param {Stage} stage */
export function listenToPointer(stage) {
  const { surface, painter } = stage;
  /** @type {{ id: number, at: Point } | undefined} */
  let press;

  /** @param {PointerEvent} event */
  function place(event) {
    const corner = painter.canvas.getBoundingClientRect();
    return painter.toBoard({ x: event.clientX - corner.left, y: event.clientY - corner.top });
  }

  surface.addEventListener('pointerdown', (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    press = { id: event.pointerId, at: place(event) };
    stage.moveCursor(undefined);
  });

  surface.addEventListener('pointermove', (event) => {
    if (press?.id !== event.pointerId || !stage.game?.swipes) return;
    const [from, to] = [press.at, place(event)];
    if (Math.hypot(to.x - from.x, to.y - from.y) < SWIPE_DISTANCE) return;
    press = undefined;
    stage.drag(cellAt(from), neighbour(cellAt(from), from, to));
  });

  surface.addEventListener('pointerup', (event) => {
    if (press?.id !== event.pointerId) return;
    const [from, to] = [cellAt(press.at), cellAt(place(event))];
    press = undefined;
    if (sameCell(from, to) || stage.game?.swipes) stage.tap(from);
    else stage.drag(from, to);
  });

  surface.addEventListener('pointercancel', () => {
    press = undefined;
  });
}

/** The arrows move a cursor, or with Shift drag from it. Enter and Space tap it. @param {Stage} stage */
export function listenToKeys(stage) {
  const { surface, painter } = stage;

  surface.addEventListener('keydown', (event) => {
    const arrow = ARROWS.get(event.key);
    const taps = event.key === 'Enter' || event.key === ' ';
    if (!stage.game || !(arrow || taps) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { cursor } = stage;
    if (!cursor) {
      stage.moveCursor(cellAt(stage.game.view.cells.min));
    } else if (arrow) {
      const next = neighbour(cursor, painter.toBoard({ x: 0, y: 0 }), painter.toBoard(arrow));
      stage.moveCursor(next);
      if (event.shiftKey) stage.drag(cursor, next);
    } else {
      stage.tap(cursor);
    }
  });

  surface.addEventListener('blur', () => stage.moveCursor(undefined));
}
