// Recording a table by its numbers alone: totals, or a count of coins and who is out.

import { act } from '../lib/act.js';
import { button, h } from '../lib/dom.js';
import { form, tick } from '../lib/form.js';
import { Totals } from '../lib/totals.js';

/**
 * @import { Game, Seat, Table } from '../lib/types.d.ts'
 * @import { View } from './sheet.js'
 */

export class Numbers {
  /** @type {Totals | undefined} */
  #totals;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** @param {number} [round] */
  typedFor(round) {
    return this.#totals?.name?.startsWith(`${round} `) ? this.#totals.scores : undefined;
  }

  /**
   * @param {View} view
   * @param {Table} table
   * @param {Game} game
   */
  draw({ tournament, actions, coins }, { round, table, played, seats: sitters }, game) {
    const seats = sitters;
    const counting = !!actions.includes('count');
    const name = `${round} ${seats.map(({ seat, player, score }) => seat + player + (counting ? '' : score))}`;
    if (this.#totals?.name !== name) {
      this.#totals = new Totals({ name, seats, game, counting, asksWho: actions.includes('credit'), redraw: this.redraw });
      if (played > 0 && !counting && this.#totals.untouched) this.#totals.fillIn();
    }
    this.#totals.shouldReach = coins;
    const options = { what: counting ? 'The count' : 'The result', done: () => (counting ? 'The count is in.' : '') };
    return [
      actions.includes('bust') && [
        h('h2', 'Who is out?'),
        h(
          '.outs',
          seats.map((seat) => outRow(tournament, seat, actions.includes('credit') ? seats : [])),
        ),
      ],
      counting && h('h2', 'Count the coins'),
      this.#totals.draw((fields) => act('table/result', { tournament, round, table, ...fields }, options)),
    ];
  }
}

/**
 * @param {string} tournament
 * @param {Seat} sitter
 * @param {Seat[]} rivals who may have put them out, on a night when that earns something
 */
function outRow(tournament, { seat, player, coins }, rivals) {
  const names = rivals.map((rival) => rival.player).filter((name) => name !== player);
  const ticks = names.map((name) => tick(name, name));
  const fields = () => [
    h('p', `${player} has no coins left, and leaves the table.`),
    names.length > 0 && h('fieldset', h('legend', 'Who won the hand?'), ticks),
  ];
  const out = () =>
    form(`${player} is out`, fields, 'Out', (typed, after) =>
      act(
        'tournament/bust',
        { tournament, players: [player], by: Object.keys(typed) },
        { what: `${player} going out`, done: () => `${player} is out.`, after },
      ),
    );
  return h('.total', h('span.letter', seat), h('b', player), h('span', coins), button('Out', out, { 'aria-label': `${player} is out` }));
}
