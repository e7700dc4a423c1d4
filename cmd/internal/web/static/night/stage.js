// How far the night has got, its clock, and the one button that moves it on.

import { clearTheWall } from '../director/alarms.js';
import { may } from '../director/rights.js';
import { act } from '../lib/act.js';
import { clockFace, untilEnd, untilLevelEnds } from '../lib/clock.js';
import { h } from '../lib/dom.js';
import { and, brief, stageOf } from '../lib/words.js';
import { primary } from '../parts/button.js';
import { field, form } from '../parts/form.js';
import { item, menu } from '../parts/menu.js';
import { allows, isRunning, isToCome } from './desk.js';
import { finish } from './ending.js';
import { showReport } from './report.js';
import { enterResult } from './results.js';
import { createTournament } from './settings.js';
import { changeEnd } from './time.js';

/**
 * @import { Page } from '../director/sections.js'
 * @import { Content } from '../lib/dom.js'
 * @import { Actions } from '../lib/types.d.ts'
 * @import { Item } from '../parts/menu.js'
 * @import { Desk } from './desk.js'
 */

/** @type {(label: string, value: Content) => Content} */
const fact = (label, value) => Boolean(value) && h('.fact', h('.eyebrow', label), h('b', value));

/** @type {(desk: Desk, page: Page) => Content} */
export function stage(desk, page) {
  const tools = h('.tools', mainButton(desk, page), clockMenu(desk));
  return h('section.panel.stage', { 'aria-label': 'How far the night has got' }, lead(desk), h('.facts', facts(desk)), tools);
}

/**
 * lead is the clock, or else the stage in words.
 * @param {Desk} desk
 */
function lead({ night, floor }) {
  if (isToCome(night)) return h('h2', `${night.players} here`);
  if (isRunning(night) && floor.clock.timed) return h('h2.clock', clockFace(floor.clock), floor.clock.paused && h('mark', 'paused'));
  return h('h2', stageOf(night.state, night.outline.stage), ' ', isRunning(night) && floor.clock.paused && h('mark', 'paused'));
}

/** @param {Desk} desk */
function facts({ night, floor }) {
  const { clock } = floor;
  if (isToCome(night)) return !allows(floor, 'start') && h('p.small', 'Tick people as they arrive. It takes two to start.');
  if (night.state === 'finished')
    return fact('Won by', and(floor.standings.filter(({ place }) => place === 1).map(({ player }) => brief(player))));
  if (!isRunning(night)) return null;
  const open = night.open_tables.length;
  const ofTables = open > 0 ? `${open} of ${floor.tables.length} playing` : 'All finished';
  const staged = clock.timed ? night.outline.stage : undefined; // or else the lead says it
  const stake = clock.break ? `Then stake ${clock.next_stake}` : [`Stake ${clock.stake}`, h('small', ` then ${clock.next_stake}`)];
  return [
    night.outline.continuous ? fact(staged ?? 'Now', stake) : [fact('Now', staged), fact('Tables', ofTables)],
    fact('Break', clock.break_after && untilLevelEnds(clock.ms_until_break, clock.break_after)),
    fact('Play', night.hand_for_hand && 'Hand for hand'),
    fact(`Last hand at ${night.end_by}`, clock.ms_until_end && ['in ', untilEnd(clock)]),
  ];
}

/** @type {(desk: Desk, paused: boolean) => unknown} */
export function start({ view, tournament }, paused) {
  const waiting = (view.knocks ?? []).filter((knock) => knock.tournament === tournament).map(({ player }) => player);
  const sure = {
    title: `Start ${tournament}`,
    says: h('p', `Still at the door, and not let in: ${and(waiting)}.`),
    verb: 'Start without them',
  };
  return act('tournament/start', { tournament, paused }, { what: 'The start', sure: waiting.length > 0 ? sure : undefined });
}

/** @type {(desk: Desk, what: string, change: Actions['tournament/clock']['request']) => () => unknown} */
const wind =
  ({ tournament }, what, change) =>
  () =>
    act('tournament/clock', { tournament, ...change }, { what });

/**
 * nextStep is what the night is waiting for the director to do, if anything.
 * @param {Desk} desk
 */
function nextStep(desk) {
  const { night, floor } = desk;
  const { next = '', stuck, time_called: timeCalled, last_hands: lastHands = [] } = night.outline;
  const awaited = floor.tables.filter((table) => allows(table, 'totals'));
  if (allows(floor, 'next')) return primary(next, () => goOn(desk, next));
  if (floor.clock.paused) return undefined;
  if (awaited.length === 1) return primary(`Enter table ${awaited[0].table}’s result`, () => enterResult(desk, awaited[0]));
  const results = awaited.map((table) => item(`Table ${table.table}`, () => enterResult(desk, table)));
  if (results.length > 0) return menu('Enter a result', [results], { class: 'primary' });
  const playedOut = timeCalled ? lastHands.length === 0 : stuck && night.open_tables.length === 0;
  return playedOut ? primary('Finish…', () => finish(desk)) : undefined;
}

/** @type {(desk: Desk, page: Page) => Content} */
function mainButton(desk, { view, games }) {
  const { night, floor, tournament } = desk;
  if (isToCome(night)) return primary('Start', () => start(desk, false), { disabled: !allows(floor, 'start') });
  if (night.state === 'finished') return primary('Send the results…', () => showReport(night));
  if (!isRunning(night)) return may(view, 'POST tournament/create') && primary('New night…', () => createTournament(view, games));
  const { label, run } = pauseItem(desk);
  return nextStep(desk) ?? primary(label, () => run?.(), { key: tournament });
}

/** @param {Desk} desk */
function pauseItem(desk) {
  const label = desk.floor.clock.paused ? 'Resume' : 'Pause';
  return item(label, wind(desk, label, { paused: !desk.floor.clock.paused }));
}

/** @type {(desk: Desk, what: string) => unknown} */
function goOn({ view, night, tournament }, what) {
  const who = may(view, 'POST tournament/set') ? 'Settings' : 'A director';
  const alone = !night.league && view.open_leagues && h('p.notice', `It is in no season. ${who} can put it in one, now or later.`);
  const sure = { title: `Finish ${tournament}`, says: [h('p', 'This ends the night, and its places count.'), alone], verb: what };
  // The room needs the wall for its new seats, or its podium.
  const after = () => view.on_wall && may(view, 'POST room/wall') && clearTheWall();
  return act('tournament/next', { tournament }, { what, sure: night.outline.next_ends ? sure : undefined, after });
}

/** @param {Desk} desk */
function clockMenu(desk) {
  const { night, floor, tournament } = desk;
  if (!allows(floor, 'pause')) return null;
  /** @type {(label: string, change: Actions['tournament/clock']['request']) => Item} */
  const winding = (label, change) => item(label, wind(desk, label, change));
  const on = !night.hand_for_hand;
  const handForHand = () => act('tournament/hand-for-hand', { tournament, on }, { what: 'Hand for hand' });
  const times = [
    winding('Add a minute', { add: '1m' }),
    winding('Take off a minute', { add: '-1m' }),
    item('Set the clock…', () => setClock(desk)),
  ];
  const groups = [
    [nextStep(desk) && pauseItem(desk)], // or else it is the main button
    allows(floor, 'set-clock') ? times : [],
    [
      allows(floor, 'next-level') && winding('Next level', { steps: 1 }),
      allows(floor, 'previous-level') && winding('Previous level', { steps: -1 }),
      allows(floor, 'hand-for-hand') && item(on ? 'Play hand for hand' : 'End hand for hand', handForHand),
    ],
    [night.end_by && allows(floor, 'change') && item('Change the time to end by…', () => changeEnd(desk))],
  ];
  return menu('Clock', groups, { class: 'quiet' });
}

/** @param {Desk} desk */
function setClock({ tournament }) {
  const minutes = field('Minutes left', 'minutes', { type: 'number', min: 0, step: 'any', required: true });
  form('Set the clock', minutes, 'Set', (typed, after) =>
    act('tournament/clock', { tournament, set: `${Number(typed.minutes)}m` }, { what: 'The clock', after }),
  );
}
