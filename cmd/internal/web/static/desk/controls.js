// How far the night has got, its clock, and what moves it on.

import { disputeNight } from '../director/complaint.js';
import { cancel, finish } from '../director/ending.js';
import { showExports } from '../director/exports.js';
import { renameAnyone } from '../director/members.js';
import { allows, isRunning, memberNames, quietly } from '../director/night.js';
import { showReport } from '../director/report.js';
import { changeSettings } from '../director/settings.js';
import { act } from '../lib/act.js';
import { clockFace } from '../lib/clock.js';
import { address, root } from '../lib/club.js';
import { button, h, link, primary } from '../lib/dom.js';
import { confirm, field, form } from '../lib/form.js';
import { undo } from '../lib/undo.js';
import { count, dotted, stageOf } from '../lib/words.js';
import { letBotsPlay } from './bots.js';
import { closedDoor } from './door.js';
import { addOns } from './purchases.js';
import { endOfPlay, hasTimes, showSchedule } from './time.js';

/**
 * @import { Actions } from '../lib/types.d.ts'
 * @import { Desk } from '../director/night.js'
 */

/** @param {Desk} desk */
export function controls(desk) {
  const { night, floor } = desk;
  const running = isRunning(night);
  const stage = dotted(stageOf(night.state, night.outline.stage), running && floor.clock.paused && 'paused');
  const lead = h('.lead', h('div', h('h2', stage), h('p', progress(desk))), running && clockFace(floor.clock), onward(desk));
  return h('section.box.controls', lead, endOfPlay(desk), allows(floor, 'pause') && clockTools(desk), nightTools(desk));
}

/** @param {Desk} desk */
function progress({ night, floor: { clock } }) {
  const players = count(night.players, 'player');
  if (!isRunning(night)) return dotted(players, night.receipt && `receipt ${night.receipt}`);
  const stake = clock.stake && `Stake ${clock.stake}, then ${clock.next_stake}`;
  if (night.outline.continuous) return dotted(stake, night.outline.progress);
  return dotted(stake, players, `${count(night.open_tables.length, 'table')} open`);
}

/**
 * onward is the night's next step.
 * @param {Desk} desk
 */
function onward(desk) {
  const { night, floor, tournament } = desk;
  const { next, next_ends: nextEnds, stuck, time_called: timeCalled, last_hands: lastHands } = night.outline;
  if (night.state === 'registering') {
    /** @param {boolean} paused */
    const start = (paused) => () => act('tournament/start', { tournament, paused }, { what: 'The start', done: quietly });
    const ready = { disabled: !allows(floor, 'start') };
    return [button('Start paused', start(true), ready), primary('Start', start(false), ready)];
  }
  if (night.state === 'finished') return [button('Report…', () => showReport(tournament)), primary('Export', () => showExports(night))];
  const playing = Boolean(night.open_tables.length);
  if (timeCalled && (playing || !nextEnds)) return primary('Finish…', () => finish(desk), { disabled: Boolean(lastHands?.length) });
  if (stuck && !playing) return primary('Finish now…', () => finish(desk));
  return next && primary(next, () => goOn(desk, next), { disabled: !allows(floor, 'next') });
}

/**
 * @param {Desk} desk
 * @param {string} what
 */
function goOn({ view, night, tournament }, what) {
  const alone =
    !night.league && Boolean(view.open_leagues?.length) && h('p.notice', 'It is in no league. Settings can put it in one, now or later.');
  /** @param {() => void} [after] */
  const send = (after) => act('tournament/next', { tournament }, { what, done: quietly, after });
  if (night.outline.next_ends) confirm(what, [h('p', `This ends ${tournament}, and its places count.`), alone], what, send);
  else send();
}

/** @param {Desk} desk */
function clockTools(desk) {
  const { night, floor, tournament } = desk;
  /** @type {(label: string, change: Actions['tournament/clock']['request'], draw?: typeof button) => ReturnType<typeof button>} */
  const wind = (label, change, draw = button) =>
    draw(label, () => act('tournament/clock', { tournament, ...change }, { what: label, done: quietly }));
  const on = Boolean(night.hand_for_hand);
  const handForHand = () => act('tournament/hand-for-hand', { tournament, on: !on }, { what: 'Hand for hand', done: quietly });
  return h(
    '.tools',
    floor.clock.paused ? wind('Resume', { paused: false }, primary) : wind('Pause', { paused: true }),
    allows(floor, 'set-clock') && [
      wind('−1 min', { add: '-1m' }),
      wind('+1 min', { add: '1m' }),
      button('Set clock…', () => setClock(desk)),
    ],
    allows(floor, 'previous-level') && wind('Previous level', { steps: -1 }),
    allows(floor, 'next-level') && wind('Next level', { steps: 1 }),
    allows(floor, 'hand-for-hand') && button('Hand for hand', handForHand, { 'aria-pressed': on }),
  );
}

/** @param {Desk} desk */
function setClock({ tournament }) {
  form(
    'Set the clock',
    () => field('Minutes left', 'minutes', { type: 'number', min: 0, step: 'any', required: true }),
    'Set',
    ({ minutes }, after) =>
      act('tournament/clock', { tournament, set: `${Number(minutes)}m` }, { what: 'The clock', done: quietly, after }),
  );
}

/** @param {Desk} desk */
function nightTools(desk) {
  const { view, floor, night, tournament } = desk;
  return h(
    '.tools',
    button('Undo…', () => undo(tournament)),
    allows(floor, 'change') && button('Settings…', () => changeSettings(desk)),
    hasTimes(desk) && button('Schedule…', () => showSchedule(desk)),
    memberNames(view).length > 0 && button('Rename…', () => renameAnyone(view)),
    closedDoor(desk),
    addOns(desk),
    allows(floor, 'dispute') && button('Hear a complaint…', () => disputeNight(desk)),
    night.state !== 'cancelled' && link('Print slips', address(`${root}/slips`, { tournament }), { class: 'button' }),
    isRunning(night) && button('Export…', () => showExports(night)),
    allows(floor, 'finish') && button('Finish now…', () => finish(desk)),
    allows(floor, 'autoplay') && button('Let bots play…', () => letBotsPlay(desk)),
    allows(floor, 'cancel') && button('Cancel…', () => cancel(desk)),
  );
}
