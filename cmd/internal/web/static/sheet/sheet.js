// The scorekeeper's sheet, for one table with real cards.

import { act } from '../lib/act.js';
import { clockFace, timeCalled } from '../lib/clock.js';
import { button, h, link } from '../lib/dom.js';
import { felt } from '../lib/felt.js';
import { form, words } from '../lib/form.js';
import { whichHand } from '../lib/hands.js';
import { followWith } from '../lib/remedies.js';
import { kept } from '../lib/storage.js';
import { undo } from '../lib/undo.js';
import { games, screen } from '../lib/watch.js';
import { capital, dotted, stageOf } from '../lib/words.js';
import { Hands } from './hands.js';
import { enteredBy, keeperControl, withoutSheet } from './keeper.js';
import { holdingUp, lastHand, refusal, timed, unsent, whoWon } from './news.js';
import { Numbers } from './numbers.js';
import { outlookOf } from './outlook.js';
import { ownChecks } from './own.js';
import { Queue } from './queue.js';
import { follower } from './remedies.js';

/**
 * @import { Game, Questions, Table } from '../lib/types.d.ts'
 * @import { Outlook } from './outlook.js'
 * @typedef {Questions['screen/sheet']['answer']} View
 * @typedef {'summary' | 'full' | 'numbers'} Way
 */

const rules = await games();
const way = kept('way', /** @type {Way} */ ('summary'));
const redraw = screen('screen/sheet', {}, (heard) => render(queue.see(heard)), { whenHidden: true });
/** @type {Queue} */
const queue = new Queue(redraw, (view) => hands.tableChanged(view));
const hands = new Hands(queue, redraw);
const numbers = new Numbers(redraw);
followWith(follower);

/** @param {View} view */
function render(view) {
  const game = rules[view.game];
  if (view.not_kept) return [queue.stop && refusal(queue, queue.stop), withoutSheet(view, game)];
  const table = view.table?.closed ? undefined : view.table;
  const outlook = table && outlookOf(view, table, game, queue);
  document.title = `Table ${view.number} · ${view.tournament}`;
  return h(
    '.sheet',
    header(view, outlook),
    h('main', table && outlook ? open(view, table, game, outlook) : closed(view, game)),
    footer(view),
  );
}

/**
 * @param {View} view
 * @param {Outlook} [outlook] if the table is open
 */
function header(view, outlook) {
  const { number, state, stage, title, clock, table } = view;
  const time = outlook && clock.timed && (clock.paused ? 'paused' : clockFace(clock));
  const stake = outlook && table?.stake && `stake ${table.stake}`;
  return h(
    'header.bar',
    h(
      'div',
      h('h1', `Table ${number}`, h('span', stageOf(state, stage))),
      h('p', table && outlook ? dotted(capital(whichHand(table, outlook.ended)), stake) : title),
    ),
    h('.end', keeperControl(view, queue.entries.length), h('p', clock.rehearsal && h('mark', 'rehearsal'), ' ', time)),
  );
}

/** @param {View} view */
function notices({ notices = [], news = [], table, clock }) {
  const ofTable = table ? [handForHand(table), table.play_off, table.time_up && 'Time is up for this round.', timeCalled(clock)] : [];
  const drawn = [...notices.map(({ says }) => says), ...news.map(timed), ...ofTable].filter(Boolean).map((text) => h('p.notice', text));
  return h('div', { role: 'status' }, drawn);
}

/** @param {Table} table */
function handForHand({ hand_for_hand: on, closed, waiting }) {
  if (!on || closed) return undefined;
  return waiting ? 'Hand for hand: do not deal yet.' : 'Hand for hand: play one hand, enter it, and wait.';
}

/**
 * @param {View} view
 * @param {Table} table
 * @param {Game} game
 * @param {Outlook} outlook
 */
function open(view, table, game, outlook) {
  const unsettled = queue.entries.length > 0 || !!queue.stop; // numbers must not overtake them
  if (way.get() !== 'numbers' || unsettled) {
    const summary = way.get() === 'summary' && (!!view.gists || !table.hand);
    return hands.draw({ view, table, game, outlook }, summary, [notices(view), ownChecks(view, game)]);
  }
  return [notices(view), holdingUp(view, table), ownChecks(view, game), numbers.draw(view, table, game), undoKey(view)];
}

/**
 * @param {View} view
 * @param {Game} game
 */
function closed(view, game) {
  const seats = view.table?.seats ?? [];
  const scored = !view.continuous && !view.table?.no_result;
  return [
    queue.stop && refusal(queue, queue.stop),
    unsent(queue),
    notices(view),
    h(
      '.placard',
      { role: 'status' },
      h('h2', whoWon(view) ?? outcomeOf(view)),
      enteredBy(view, way.get() === 'numbers' ? numbers.typedFor(view.table?.round) : undefined),
      h('p', whatNext(view)),
    ),
    ownChecks(view, game),
    seats.length > 0 && felt({ seats, scores: scored && (game.coins ? 'signed' : 'plain') }),
    lastHand(view),
    view.state === 'running' && undoKey(view),
  ];
}

/** @param {View} view */
function outcomeOf({ table, continuous, state }) {
  if (table && continuous && state === 'running') return 'This table has been broken up';
  if (!table?.seats.length) return 'Nothing to record';
  if (table.no_result) return 'The night ended with no result at this table';
  return table.uncounted ? 'The night ended before this round did' : 'This table’s result is in';
}

/** @param {View} view */
function whatNext({ state, continuous, next_ends: lastRound, player }) {
  if (state === 'registering') return 'The players will show here once the director starts.';
  if (state !== 'running' || continuous) return 'Thank you.';
  if (lastRound) return 'There is no round after this one. Thank you.';
  return player ? 'Your next seat will show here.' : 'If this table is in the next round, that will show here.';
}

/** @param {View} view */
function undoKey({ tournament }) {
  const key = button('Undo the last entry', () => undo(tournament));
  return h('.tools', key);
}

/** @param {View} view */
function footer({ table, actions }) {
  const ways = [tab('Summary', 'summary'), tab('Every card', 'full'), tab(actions.includes('count') ? 'Coins' : 'Totals', 'numbers')];
  return h(
    'nav.footer',
    table && !table.closed && ways,
    button('Director', callTheDirector, { class: 'plain', 'aria-label': 'Call the director' }),
    link('Rules', '/rules', { class: 'button plain' }),
  );
}

/**
 * @param {string} label
 * @param {Way} chosen
 */
function tab(label, chosen) {
  const choose = () => {
    if (way.get() !== chosen) hands.forget();
    way.set(chosen);
    redraw();
  };
  return button(label, choose, { class: 'plain', 'aria-pressed': way.get() === chosen });
}

function callTheDirector() {
  const done = () => 'The director has been told.';
  form(
    'Call the director',
    () => words('What happened?', 'claim', { maxlength: 1000 }),
    'Call the director',
    ({ claim }, close) => act('room/call', { claim }, { what: 'The call', done, after: close }),
  );
}
