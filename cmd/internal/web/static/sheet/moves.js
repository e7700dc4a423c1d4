// Recording a hand move by move.

import { button, h } from '../lib/dom.js';
import { felt, story } from '../lib/felt.js';
import { Chooser, legalMoves } from '../lib/moves.js';

/**
 * @import { Game, Seat, Table } from '../lib/types.d.ts'
 * @import { View } from './sheet.js'
 */

/** With more cards than this to look through, the rank is chosen first. */
const FEW_CARDS = 10;

const UNSEEN = '?';

/** @param {string} card */
const rankOf = (card) => card.slice(0, -1);

/** @type {(view: View, game: Game) => 'signed' | 'plain' | false} */
export const scoresOf = (view, game) => !view.continuous && (game.coins ? 'signed' : 'plain');

export class MoveByMove {
  /** What has been picked for one prompt, and for no other. @type {{prompt?: string, seat?: string, rank?: string}} */
  #picked = {};

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
    this.chooser = new Chooser(redraw);
  }

  /**
   * @param {View} view
   * @param {Table} table
   * @param {Game} game
   */
  draw(view, table, game) {
    const drawn = felt({ seats: table.seats, layout: table.layout, toAct: table.to_act, scores: scoresOf(view, game) });
    if (!table.to_act?.length) {
      return [drawn, h('p.notice', table.paused_by ? 'The table is paused until the director rules.' : table.plain_waiting)];
    }
    if (this.#picked.prompt !== table.prompt_id) this.#picked = { prompt: table.prompt_id };
    return [
      drawn,
      story(view.ending ?? view.steps?.slice(-2) ?? []),
      table.last && h('p.receipt', 'Last hand’s receipt ', h('code', table.last.receipt)),
      this.#dock(table, game),
    ];
  }

  /**
   * @param {Table} table
   * @param {Game} game
   */
  #dock(table, game) {
    // A card that is face down is recorded as unseen, so that this page never holds one.
    const all = legalMoves(table, game).filter((move) => !move.verb.as || move.card === UNSEEN);
    const asked = (table.seats ?? []).filter(({ seat }) => table.to_act?.includes(seat));
    const mover = this.#picked.seat ?? asked[0].seat;
    const moves = all.filter((move) => move.seat === mover);
    const tacit = all.filter((move) => move.verb.unwritten);
    const deck = [...new Set(moves.flatMap((move) => move.card ?? []))];
    const byRank = deck.length > FEW_CARDS;
    const hand = byRank ? deck.filter((card) => (this.#picked.rank ? rankOf(card) === this.#picked.rank : card === UNSEEN)) : deck;
    const everyone = () =>
      button(`Everyone: ${tacit[0].verb.title.toLowerCase()}`, this.chooser.play(table, ...tacit.map((move) => move.line)));
    return h(
      '.dock',
      h('.prompt', h('p', { role: 'status' }, table.prompt)),
      h('.options', asked.length > 1 && this.#movers(asked, mover)),
      byRank && this.#ranks(deck),
      this.chooser.draw({ table, game, moves, hand }),
      tacit.length > 1 && h('.buttons', everyone()),
    );
  }

  /** @param {{seat?: string, rank?: string}} change */
  #pick(change) {
    return () => {
      Object.assign(this.#picked, change);
      this.redraw();
    };
  }

  /**
   * @param {Seat[]} asked
   * @param {string} mover
   */
  #movers(asked, mover) {
    return asked.map(({ seat, player }) => button(player, this.#pick({ seat }), { 'aria-pressed': seat === mover }));
  }

  /** @param {string[]} deck */
  #ranks(deck) {
    const ranks = new Set(deck.filter((card) => card !== UNSEEN).map(rankOf));
    const keys = [...ranks].map((rank) => {
      const picked = this.#picked.rank === rank;
      return button(rank, this.#pick({ rank: picked ? undefined : rank }), { 'aria-pressed': picked });
    });
    return h('.keys', { role: 'group', 'aria-label': 'The card’s rank' }, keys);
  }
}
