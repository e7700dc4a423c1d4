// A real-card table's numbers.

import { drawEffects } from '../director/effects.js';
import { act, newsOf } from '../lib/act.js';
import { valueIn } from '../lib/dom.js';
import { dialog } from '../parts/dialog.js';
import { field } from '../parts/form.js';
import { Totals } from '../parts/totals.js';
import { offers } from './desk.js';

/**
 * @import { Told } from '../lib/act.js'
 * @import { SeatedTable } from '../lib/types.d.ts'
 * @import { SendTotals } from '../parts/totals.js'
 * @import { Desk } from './desk.js'
 */

/**
 * @param {Desk} desk
 * @param {SeatedTable} seated
 */
export function enterResult({ night, floor, tournament, game }, { table, seats }) {
  const { round } = night;
  const counting = offers(night, 'count');
  const what = `${counting ? 'The count' : 'The result'} of table ${table}`;
  /** @param {Told} result */
  const done = (result) => `${what} is in. ${newsOf(result)}`;
  // What was typed is kept for these players in these seats, and for no others.
  const name = [tournament, round, seats.map(({ seat, player }) => seat + player)].join(' ');
  const asksWho = offers(night, 'credit');
  const totals = new Totals({ name, seats, game, counting, asksWho, redraw: () => opened.redraw() });
  const expected = floor.tables.find((other) => other.table === table);
  totals.shouldReach = expected?.coins;
  totals.mustReach = expected?.coins_sure ?? false;
  const opened = dialog(`Table ${table}`, ({ close }) =>
    totals.draw((numbers) => act('table/result', { tournament, round, table, ...numbers }, { what, done, after: close })),
  );
}

/**
 * @param {Desk} desk
 * @param {SeatedTable} seated
 * @param {number} round
 */
export function correct({ tournament, game }, { table, seats }, round) {
  let reason = '';
  /** @param {Event} event */
  function oninput(event) {
    reason = valueIn(event);
  }
  const totals = new Totals({ seats, game, redraw: () => opened.redraw() }).fillIn();
  totals.preface = field('Reason, which everyone will see', 'reason', { oninput, required: true });
  const opened = dialog(`Correct round ${round}, table ${table}`, ({ close }) => {
    /** @type {SendTotals} */
    const submit = (numbers) =>
      act(
        'table/result',
        { tournament, round, table, correct: true, reason, ...numbers },
        {
          what: 'The correction',
          done: newsOf,
          review: { verb: 'Correct it', draw: ({ effects }, grids) => drawEffects(effects, grids) },
          after: close,
        },
      );
    return totals.draw(submit, 'See what changes');
  });
}
