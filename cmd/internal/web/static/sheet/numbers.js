// Recording a table by its numbers alone: totals, or a count of coins and who is out.

import { act } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { compact } from '../parts/button.js';
import { form, ticked, ticksFor } from '../parts/form.js';
import { panel, row } from '../parts/panel.js';
import { Totals } from '../parts/totals.js';

/**
 * @import { Game, Seat, Table } from '../lib/types.d.ts'
 * @import { Submit } from '../parts/form.js'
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
  draw({ tournament, actions, coins }, { round, table, played, seats }, game) {
    const counting = !!actions.includes('count');
    const name = `${round} ${seats.map(({ seat, player, score }) => seat + player + (counting ? '' : score))}`;
    if (this.#totals?.name !== name) {
      this.#totals = new Totals({ name, seats, game, counting, asksWho: actions.includes('credit'), readsBack: true, redraw: this.redraw });
      if (played > 0 && !counting && this.#totals.untouched) this.#totals.fillIn();
    }
    this.#totals.shouldReach = coins;
    const options = { what: counting ? 'The count' : 'The result', done: () => (counting ? 'The count is in.' : '') };
    const outs = seats.map((seat) => outRow(tournament, seat, actions.includes('credit') ? seats : []));
    const typing = this.#totals.draw((fields) => act('table/result', { tournament, round, table, ...fields }, options));
    return [
      actions.includes('bust') && panel('Who is out?', null, h('ol.rows', outs)),
      panel(counting ? 'Count the coins' : 'The table’s totals', null, typing),
    ];
  }
}

/**
 * @param {string} tournament
 * @param {Seat} sitter
 * @param {Seat[]} rivals who may have put them out, on a night when that earns something
 */
function outRow(tournament, { player, coins }, rivals) {
  const names = rivals.map((rival) => rival.player).filter((name) => name !== player);
  const fields = [
    h('p', `${player} has no coins left, and leaves the table.`),
    names.length > 0 && h('fieldset', h('legend', 'Who won the hand?'), ticksFor('by', names)),
  ];
  /** @type {Submit} */
  function send(typed, after) {
    const options = { what: `${player} going out`, done: () => `${player} is out.`, after };
    return act('tournament/bust', { tournament, players: [player], by: ticked('by', typed) }, options);
  }
  return row(
    h('b', player),
    h('span.figure', coins),
    compact('Out', () => form(`${player} is out`, fields, 'Out', send), { 'aria-label': `${player} is out` }),
  );
}
