// Ending a night.

import { act, attempt } from '../lib/act.js';
import { ask } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { count, dotted, inCurrency, money, ordinal } from '../lib/words.js';
import { button } from '../parts/button.js';
import { choice, field, form, reasonField, tick } from '../parts/form.js';
import { drawTable } from '../parts/table.js';
import { offers } from './desk.js';
import { enterResult } from './results.js';

/**
 * @import { Count, FinishPreview, Outline } from '../lib/types.d.ts'
 * @import { Submit, Typed } from '../parts/form.js'
 * @import { Column } from '../parts/table.js'
 * @import { Desk } from './desk.js'
 */

const HALF_A_CENT = 0.005;

/** @param {Desk} desk */
export function cancel({ tournament }) {
  const fields = [h('p', 'It is taken out of its season and the ratings, and nobody wins a prize. Its record stays.'), reasonField()];
  /** @type {Submit} */
  const send = ({ reason }, after) => act('tournament/cancel', { tournament, reason }, { what: `Cancelling ${tournament}`, after });
  form(`Cancel ${tournament}`, fields, 'Cancel the night', send, { grave: true });
}

/**
 * orderOf reads the places that have been given, down to the first gap.
 * @param {Typed} typed
 */
function orderOf(typed) {
  const order = [];
  while (typed[`place ${order.length}`]) order.push(typed[`place ${order.length}`]);
  return order;
}

/** @param {Outline} outline */
function howItEnds({ bracket, time_called: timeCalled }) {
  const asItStands = 'Each table’s scores count as they stand.';
  if (bracket && timeCalled) return `${asItStands} Those who are then still in share first place, unless this is the final.`;
  if (bracket) return 'Those who are still in share first place, unless the final has been played.';
  return timeCalled ? asItStands : 'It ends on the rounds that every table has completed.';
}

/** @param {Count} count */
function ageOf({ coins, level, minutes, stale }) {
  if (coins === null) return 'Not counted';
  const age = dotted(`Level ${level}`, minutes ? `${count(minutes, 'minute')} ago` : 'just now');
  return stale ? `⚠ ${age}` : age;
}

/** @type {Column<Count>[]} */
const COUNTS = [
  { title: 'Player', class: 'who', cell: ({ player }) => player },
  { title: 'Coins', cell: ({ coins }) => coins },
  { title: 'Counted', cell: ageOf },
];

/**
 * countsOnRecord shows the real coins that the places would rest on, and how old each count is.
 * @param {Count[]} counts
 */
function countsOnRecord(counts) {
  if (counts.length === 0) return null;
  const most = [...counts].sort((a, b) => (b.coins ?? 0) - (a.coins ?? 0));
  return drawTable('Counts', COUNTS, most);
}

/** @param {Desk} desk */
export const finish = (desk) => attempt(async () => finishWith(desk, await ask('tournament/finish', { tournament: desk.tournament })));

/**
 * @param {Desk} desk
 * @param {FinishPreview} preview
 */
function finishWith(desk, preview) {
  const { floor, night, tournament } = desk;
  const rows = offers(night, 'finish-in-order') ? floor.standings : [];
  const left = rows.filter((row) => !row.out && !row.disqualified && !preview.no_shows.includes(row.player)).map((row) => row.player);
  const unwon = preview.prizes.slice(0, left.length).reduce((sum, prize) => sum + prize, 0);
  const { counts } = preview;
  const byCoins = counts.every(({ coins, stale }) => coins !== null && !stale);

  /** @type {(player: string, at: number) => ReturnType<typeof h>} */
  const place = (_, at) => choice(ordinal(at + 1), `place ${at}`, [['', byCoins ? 'The rest by coins' : 'Choose…'], ...left]);
  /** @type {typeof place} */
  const share = (player, at) => field(inCurrency(player), `share ${at}`, { type: 'number', min: 0, step: 0.01, required: true });

  /** @param {Typed} typed */
  function balanceOf(typed) {
    const rest = left.reduce((sum, _, at) => sum - Number(typed[`share ${at}`] ?? 0), unwon);
    if (Math.abs(rest) < HALF_A_CENT) return 'That adds up.';
    return rest > 0 ? `${money(rest)} is left to share.` : `That is ${money(-rest)} too much.`;
  }

  /** recounts leads to each table whose coins will not do as they are. */
  function recounts() {
    const doubted = new Set(counts.filter(({ coins, stale }) => coins === null || stale).map(({ player }) => player));
    const tables = floor.tables.filter(({ seats }) => seats.some(({ player }) => doubted.has(player)));
    return tables.map((table) =>
      button(`Count table ${table.table}`, () => {
        opened.close();
        enterResult(desk, table);
      }),
    );
  }

  /** @param {Typed} typed */
  function fields(typed) {
    if (left.length === 0) return h('p', howItEnds(night.outline));
    return [
      byCoins
        ? h('p', 'Those who are still in rank in the order that you give, and then by coins.')
        : h('p.notice', 'Not every stack has been counted lately. Count the coins again, or give the order.'),
      countsOnRecord(counts),
      !byCoins && h('.tools', recounts()),
      // Each place is offered once the one above it has been given, so that there is no gap to misread.
      h('.pair', left.slice(0, orderOf(typed).length + 1).map(place)),
      unwon > 0 && tick(`They have agreed how to share the ${money(unwon)}`, 'deal'),
      typed.deal && [h('.pair', left.map(share)), h('p', { role: 'status' }, balanceOf(typed))],
    ];
  }

  const opened = form(`Finish ${tournament} now`, fields, 'Finish', (typed, after) => {
    const deal = typed.deal ? left.map((who, at) => ({ who, number: Number(typed[`share ${at}`]) })) : undefined;
    return act('tournament/finish', { tournament, order: orderOf(typed), deal }, { what: 'The finish', after });
  });
}
