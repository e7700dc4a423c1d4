// A real-card table's numbers.

import { act } from '../lib/act.js';
import { dialog } from '../lib/dialog.js';
import { field } from '../lib/form.js';
import { Totals } from '../lib/totals.js';
import { drawEffects } from './effects.js';
import { offers } from './night.js';

/**
 * @import { SeatedTable } from '../lib/types.d.ts'
 * @import { Desk } from './night.js'
 */

/**
 * @param {Desk} desk
 * @param {SeatedTable} seated
 */
export function enterResult({ night, floor, tournament, game }, { table, seats }) {
  const { round } = night;
  const counting = offers(night, 'count');
  const what = `${counting ? 'The count' : 'The result'} of table ${table}`;
  // What was typed is kept for these players in these seats, and for no others.
  const name = [tournament, round, seats.map(({ seat, player }) => seat + player)].join(' ');
  const asksWho = offers(night, 'credit');
  const totals = new Totals({ name, seats, game, counting, asksWho, redraw: () => opened.redraw() });
  totals.shouldReach = floor.tables.find((other) => other.table === table)?.coins;
  const opened = dialog(`Table ${table}`, ({ close }) =>
    totals.draw((numbers) => act('table/result', { tournament, round, table, ...numbers }, { what, after: close })),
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
    reason = /** @type {HTMLInputElement} */ (event.target).value;
  }
  const totals = new Totals({ seats, game, redraw: () => opened.redraw() }).fillIn();
  const opened = dialog(`Correct round ${round}, table ${table}`, ({ close }) => {
    /** @type {import('../lib/totals.js').Submit} */
    const submit = (numbers) =>
      act(
        'table/result',
        { tournament, round, table, correct: true, reason, ...numbers },
        { what: 'The correction', review: { verb: 'Correct it', draw: ({ effects }, grids) => drawEffects(effects, grids) }, after: close },
      );
    return [field('Reason, which everyone will see', 'reason', { oninput }), totals.draw(submit, 'See what changes')];
  });
}
