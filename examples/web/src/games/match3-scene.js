// What the player sees of a match-3 board. It is read from the board once, and then follows the events alone.
import { piecePicture } from '../art/pieces.js';
import * as art from '../art/terrain.js';
import * as GPZ from '../library/gpz.js';
import { Sprites, cellsOf } from '../stage/sprites.js';

/** @import { Picture } from '../art/brush.js' */
/** @import { Point } from '../library/library.js' */
/** @import { Match3 } from '../library/match3.js' */
/** @import { Painter } from '../stage/painter.js' */
/** @import { Timeline } from '../stage/timeline.js' */

/** Where pieces fall, and how many quarter turns clockwise that is from down. */
const FLOWS = {
  [GPZ.MATCH3_GRAVITY_DOWN]: { x: 0, y: -1, quarters: 0 },
  [GPZ.MATCH3_GRAVITY_LEFT]: { x: -1, y: 0, quarters: 1 },
  [GPZ.MATCH3_GRAVITY_UP]: { x: 0, y: 1, quarters: 2 },
  [GPZ.MATCH3_GRAVITY_RIGHT]: { x: 1, y: 0, quarters: 3 },
};

const CELL_LAYERS = [
  GPZ.MATCH3_LAYER_HOLE,
  GPZ.MATCH3_LAYER_CRATE,
  GPZ.MATCH3_LAYER_LOCK,
  GPZ.MATCH3_LAYER_FLOOR,
  GPZ.MATCH3_LAYER_SPAWNER,
  GPZ.MATCH3_LAYER_EXIT,
  GPZ.MATCH3_LAYER_PRESET,
];

export class Match3Scene {
  /** @param {Match3} board @param {Timeline} timeline */
  constructor(board, timeline) {
    this.timeline = timeline;
    this.width = board.width;
    this.flow = /** @type {Record<number, Point & { quarters: number }>} */ (FLOWS)[board.rule(GPZ.MATCH3_GRAVITY)];
    this.layers = Object.fromEntries(CELL_LAYERS.map((key) => [key, board.layer(key)]));
    this.cells = cellsOf(board).filter((cell) => !this.layerAt(GPZ.MATCH3_LAYER_HOLE, cell));
    this.score = board.stat(GPZ.MATCH3_STAT_SCORE);
    this.goals = board.goals().map(({ type, kind, done, left }) => ({ type, kind, left, total: done + left }));
    this.pieces = new Sprites(timeline);

    const kinds = board.cells();
    const powers = board.layer(GPZ.MATCH3_LAYER_POWER);
    const drops = board.layer(GPZ.MATCH3_LAYER_DROP);
    const tags = board.layer(GPZ.MATCH3_LAYER_TAG);
    cellsOf(board).forEach((cell, index) => {
      const piece = { kind: kinds[index], power: powers[index], tag: tags[index] };
      if (piece.kind || piece.power || drops[index]) this.pieces.put(cell, piecePicture(piece));
    });
  }

  /** @param {number} key @param {Point} cell */
  layerAt(key, { x, y }) {
    return this.layers[key][y * this.width + x];
  }

  /** @param {number} key @param {Point} cell @param {number} value */
  setLayer(key, { x, y }, value) {
    this.layers[key][y * this.width + x] = value;
  }

  /**
   * The point `count` cells downstream.
   * @param {Point} cell @param {number} count
   */
  downstream({ x, y }, count) {
    return { x: x + count * this.flow.x, y: y + count * this.flow.y };
  }

  /** @param {Painter} painter */
  draw(painter) {
    painter.backdrop(this, () => painter.plate(this.cells));
    this.#drawLayer(painter, GPZ.MATCH3_LAYER_FLOOR, art.floorPicture);
    this.#drawLayer(painter, GPZ.MATCH3_LAYER_PRESET, art.presetPicture);
    this.#drawLayer(painter, GPZ.MATCH3_LAYER_CRATE, art.cratePicture);
    this.pieces.draw(painter);
    this.#drawLayer(painter, GPZ.MATCH3_LAYER_LOCK, art.lockPicture);
    this.#drawLayer(painter, GPZ.MATCH3_LAYER_FLOOR, art.floorCountPicture, 2);
    this.#drawLayer(painter, GPZ.MATCH3_LAYER_SPAWNER, () => art.spawnerPicture(this.flow.quarters));
    this.#drawLayer(painter, GPZ.MATCH3_LAYER_EXIT, () => art.exitPicture(this.flow.quarters));
  }

  /** @param {Painter} painter @param {number} key @param {(value: number) => Picture} pictureOf */
  #drawLayer(painter, key, pictureOf, least = 1) {
    for (const cell of this.cells) {
      const value = this.layerAt(key, cell);
      if (value >= least) painter.picture(pictureOf(value), cell);
    }
  }
}
