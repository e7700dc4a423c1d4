// The scorekeeper's sheet, for one table with real cards.

import { act } from '../lib/act.js';
import { clockFace, timeCalled } from '../lib/clock.js';
import { h } from '../lib/dom.js';
import { whichHand } from '../lib/hands.js';
import { followWith } from '../lib/remedies.js';
import { kept } from '../lib/storage.js';
import { dropHand, undo } from '../lib/undo.js';
import { games, screen } from '../lib/watch.js';
import { dotted, stageOf } from '../lib/words.js';
import { button, quiet } from '../parts/button.js';
import { form, words } from '../parts/form.js';
import { dots, item, tabItem } from '../parts/menu.js';
import { notice } from '../parts/notice.js';
import { scoreList } from '../phone/checks.js';
import { Hands } from './hands.js';
import { enteredBy, keeperItems, ownChecks, whoKeepsIt, withoutSheet } from './keeper.js';
import { holdingUp, refusal, timed, unsent, whoWon } from './news.js';
import { Numbers } from './numbers.js';
import { outlookOf } from './outlook.js';
import { Queue } from './queue.js';
import { follower } from './remedies.js';
import { lastHand } from './result.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Game, Questions, Table } from '../lib/types.d.ts'
 * @import { Group } from '../parts/menu.js'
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
  if (view.not_kept) return withoutSheet(view, game, queue.stop && refusal(queue, queue.stop));
  const table = view.table?.closed ? undefined : view.table;
  const outlook = table && outlookOf(view, table, game, queue);
  document.title = `Table ${view.number} · ${view.tournament}`;
  return [header(view, outlook), table && outlook ? open(view, table, game, outlook) : closed(view, game)];
}

/**
 * @param {View} view
 * @param {Outlook} [outlook] if the table is open
 */
function header(view, outlook) {
  const { number, state, stage, clock, table } = view;
  const time = outlook && clock.timed && (clock.paused ? 'paused' : clockFace(clock));
  const hand = table && outlook && way.get() !== 'numbers' && whichHand(table, outlook.ended);
  const facts = dotted(stageOf(state, stage), outlook && table?.stake && `stake ${table.stake}`, whoKeepsIt(view));
  return h(
    'header.bar.on-felt',
    h('div', h('h1', dotted(`Table ${number}`, hand)), h('p', facts, ' ', clock.rehearsal && h('mark', 'rehearsal'))),
    time && h('b.time', time),
    dots('Menu', items(view, outlook)),
  );
}

/** @type {(view: View, outlook?: Outlook) => Group[]} */
function items(view, outlook) {
  const { tournament, table } = view;
  const mayDrop = table && outlook?.current && outlook.begun;
  return [
    [mayDrop && item('Drop the hand', () => dropHand(tournament, table.table, table.hand ?? undefined))],
    [item('Call the director…', callTheDirector), tabItem('The rules', '/rules')],
    keeperItems(view, queue.entries.length),
  ];
}

/** @param {View} view */
function notices({ notices: ofHands = [], news = [], table, clock }) {
  const ofTable = table ? [handForHand(table), table.play_off, table.time_up && 'Time is up for this round.', timeCalled(clock)] : [];
  const texts = [...ofHands.map((one) => one.plain), ...news.map(timed), ...ofTable];
  return h(
    '.stack.notices',
    { role: 'status' },
    texts.filter(Boolean).map((text) => notice(text)),
  );
}

/** @param {Table} table */
function handForHand({ hand_for_hand: on, closed: isClosed, waiting }) {
  if (!on || isClosed) return undefined;
  return waiting ? 'Hand for hand: do not deal yet.' : 'Hand for hand: play one hand, enter it, and wait.';
}

/** @type {(view: View, table: Table, game: Game, outlook: Outlook) => Content} */
function open(view, table, game, outlook) {
  const unsettled = queue.entries.length > 0 || !!queue.stop; // numbers must not overtake them
  const told = [notices(view), ownChecks(view, game)];
  if (way.get() !== 'numbers' || unsettled) {
    const summary = way.get() === 'summary' && (!!view.gists || !table.hand);
    return hands.draw({ view, table, game, outlook }, summary, told, ways(view));
  }
  return h(
    'main',
    { key: 'numbers' },
    h('.stack.sheets', ways(view), told, holdingUp(view, table), numbers.draw(view, table, game), undoKey(view)),
  );
}

/** @type {(view: View, game: Game) => Content} */
function closed(view, game) {
  const { table } = view;
  const placard = h(
    '.placard',
    { role: 'status' },
    h('h2', whoWon(view) ?? outcomeOf(view)),
    enteredBy(view, way.get() === 'numbers' ? numbers.typedFor(table?.round) : undefined),
    h('p', whatNext(view)),
  );
  const scores = table && table.seats.length > 0 && h('section.panel.plain', scoreList(view, game, table));
  const content = [
    queue.stop && refusal(queue, queue.stop),
    unsent(queue),
    notices(view),
    lastHand(view),
    placard,
    ownChecks(view, game),
    scores,
  ];
  return h('main', { key: 'closed', tabindex: 0 }, h('.stack.sheets', content, view.state === 'running' && undoKey(view)));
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
const undoKey = ({ tournament }) => quiet('Undo the last entry', () => undo(tournament));

/**
 * ways are the three in which a table can be recorded.
 * @param {View} view
 */
function ways({ actions }) {
  /** @type {(label: string, chosen: Way) => Content} */
  function choiceOf(label, chosen) {
    function choose() {
      if (way.get() !== chosen) hands.forget();
      way.set(chosen);
      redraw();
    }
    return button(label, choose, { 'aria-pressed': way.get() === chosen });
  }
  const choices = [
    choiceOf('Summary', 'summary'),
    choiceOf('Every card', 'full'),
    choiceOf(actions.includes('count') ? 'Coins' : 'Totals', 'numbers'),
  ];
  return h('.tabs.ways', { role: 'group', 'aria-label': 'What to record' }, choices);
}

function callTheDirector() {
  const done = () => 'The director has been told.';
  form('Call the director', words('What happened?', 'claim', { maxlength: 1000 }), 'Call the director', ({ claim }, close) =>
    act('room/call', { claim }, { what: 'The call', done, after: close }),
  );
}
