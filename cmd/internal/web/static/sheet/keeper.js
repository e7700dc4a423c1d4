// Who has the sheet and who entered its result, and on a player's own phone handing it on and the way back.

import { act } from '../lib/act.js';
import { root } from '../lib/club.js';
import { dialog } from '../lib/dialog.js';
import { button, h } from '../lib/dom.js';
import { and, decimal } from '../lib/words.js';
import { timed, whoWon } from './news.js';
import { ownChecks, ownSeat } from './own.js';

/**
 * @import { Game, Questions } from '../lib/types.d.ts'
 * @typedef {Questions['screen/sheet']['answer']} View
 */

/** @param {string} look */
const backToPhone = (look) => h('a.button', { href: root, class: look }, 'Back to my phone');

/**
 * withoutSheet is the whole page for a player who does not have it, or no longer does.
 * @param {View} view
 * @param {Game} game
 */
export function withoutSheet(view, game) {
  const { not_kept: why, news = [], tournament, player } = view;
  document.title = `The sheet · ${tournament}`;
  const moves = news.map((headline) => h('p.notice', timed(headline)));
  const bar = h('header.bar', h('h1', 'The sheet'), h('p', player));
  const seat = ownSeat(view);
  const heading = seat ? [h('h2', seat), h('p', why)] : h('h2', whoWon(view) ?? why);
  return [bar, h('main', h('.placard', { role: 'status' }, heading, moves, backToPhone('primary')), ownChecks(view, game))];
}

/**
 * keeperControl names a player who has the sheet. On their own phone it is the way to hand it on, and to go back.
 * @param {View} view
 * @param {number} unsent how many of this page's entries the club has yet to take
 */
export function keeperControl(view, unsent) {
  if (view.player) return button('Your sheet ▾', () => offerToHandOn(view, unsent), { class: 'plain keeper' });
  return view.table?.keeper ? h('p.sharer', `${view.table.keeper} has it too`) : h('b', 'Scorekeeper');
}

/**
 * @param {View} view
 * @param {number} unsent
 */
function offerToHandOn({ tournament, table, player }, unsent) {
  const warning = unsent > 0 && h('p.notice', 'Some entries have not reached the club yet. They will not count if you hand it on first.');
  const others = (table?.seats ?? []).filter((seat) => !seat.left && seat.player !== player);
  /** @type {(what: string, to?: string) => unknown} */
  const hand = (what, to) => act('table/hand-sheet', { tournament, to }, { what, after: () => location.assign(root) });
  const choices = others.map((seat) => button(`Hand it to ${seat.player}`, () => hand(`Handing it to ${seat.player}`, seat.seat)));
  dialog('You have the sheet', () =>
    h(
      '.fields',
      warning,
      backToPhone('primary'),
      choices,
      button('Put it down', () => hand('Putting it down')),
    ),
  );
}

/**
 * enteredBy says who gave a closed table its result, and how that differs from what was being typed here.
 * @param {View} view
 * @param {number[]} [typed] a score for each seat
 */
export function enteredBy({ table }, typed) {
  if (!table?.check || table.check.count) return null;
  const differences = table.seats.flatMap(({ player, score, adjusted = 0 }, i) => {
    const [entered, here] = [score - adjusted, typed?.[i] ?? score - adjusted];
    return entered === here ? [] : `${player} has ${decimal(entered)} there, and ${decimal(here)} in yours.`;
  });
  const who = `Entered by ${and(table.check.entered_by)}.`;
  return h('p', { class: differences.length > 0 && 'notice' }, [who, ...differences].join(' '));
}
