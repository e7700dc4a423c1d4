// The top of the wall: the night's name, how far it has got, and its clock.

import { clockFace, msLeft, playedOut, untilEnd, untilLevelEnds } from '../lib/clock.js';
import { h } from '../lib/dom.js';
import { brief, dotted, stageOf, whenOf } from '../lib/words.js';
import { logo } from '../parts/logo.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Floor, Identity } from '../lib/types.d.ts'
 */

const LONG_NAME = 28;
const CLUB_LETTERS = 48;

/** @param {Floor} floor */
const running = (floor) => floor.tournament.state === 'running';

/** @param {Floor} floor */
const hasLevels = (floor) => running(floor) && Boolean(floor.clock.level);

/** @param {Floor} floor */
export function isStopped(floor) {
  const { paused, break: isBreak, time_called: timeCalled } = floor.clock;
  return running(floor) && (paused || Boolean(isBreak && !timeCalled));
}

/**
 * timeIsUp reports whether a timed round has run out with tables still playing.
 * @param {Floor} floor
 */
function timeIsUp(floor) {
  const { tournament: night, clock } = floor;
  return clock.timed && !night.outline.continuous && msLeft(clock) === 0 && Boolean(night.open_tables.length);
}

/**
 * call is what the room is told when it has to stop, or else nothing.
 * @param {Floor} floor
 */
export function call(floor) {
  const { tournament: night, clock } = floor;
  if (!clock.time_called) return timeIsUp(floor) ? 'Time is up' : '';
  return playedOut(night) || !night.open_tables.length ? 'Play has ended' : 'Last hand';
}

/** @param {Floor} floor */
function countdown({ clock }) {
  return Boolean(clock.ms_until_end) && h('p.end-by', h('span', `Last hand at ${clock.end_by}`), untilEnd(clock));
}

/** @type {(text: string, mark?: Content) => Content} */
export const title = (text, mark) => h('h1', { class: text.length > LONG_NAME && 'long' }, text, mark);

/**
 * @param {Floor} floor
 * @param {Identity} [club]
 */
export function header(floor, club) {
  const { tournament: night, clock } = floor;
  const name = title(night.name, night.rehearsal && h('mark', 'rehearsal'));
  const when = night.state === 'registering' && whenOf(night);
  const about = dotted(club?.name && brief(club.name, CLUB_LETTERS), night.title, night.league, when);
  const called = call(floor) && h('strong.up', { role: 'alert' }, call(floor));
  const time = called || (running(floor) && !isStopped(floor) && clockFace(clock));
  return h(
    'header',
    h('.titled', logo(club), h('div', name, h('p', about))),
    countdown(floor),
    hasLevels(floor)
      ? called && h('.stage', called)
      : h('.stage', night.state !== 'finished' && h('b', stageOf(night.state, night.outline.stage)), time),
  );
}

/**
 * curtain shows a pause or a break.
 * @param {Floor} floor
 * @param {boolean} whole it has the screen to itself
 */
export function curtain({ clock }, whole) {
  const stake = clock.break ? `Play goes on at a stake of ${clock.next_stake}` : `Level ${clock.level}, stake ${clock.stake}`;
  return h(
    '.curtain',
    { class: whole && 'whole' },
    h('h1', { role: 'status' }, clock.paused ? 'Paused' : 'Break'),
    clockFace(clock),
    Boolean(clock.next_stake) && h('p', stake),
    clock.idle && h('p', 'The clock is idle: nothing has happened for hours. The director can resume it.'),
  );
}

/** @type {(label: string, value: Content) => Content} */
const tile = (label, value) => Boolean(value) && h('.tile', h('span', label), h('b', value));

/**
 * board shows the level, where there are any.
 * @param {Floor} floor
 */
export function board(floor) {
  if (!hasLevels(floor) || playedOut(floor.tournament)) return null;
  const { tournament: night, clock } = floor;
  const level = dotted(night.outline.stage, night.hand_for_hand && 'hand for hand');
  return h(
    'section.board',
    h('.large', h('.eyebrow', level), clockFace(clock) || h('time', `${clock.level_hands} hands`)),
    h('.large', h('.eyebrow', 'Stake'), h('b', clock.stake)),
    h(
      '.tiles',
      tile('Next stake', clock.next_stake),
      tile('Players left', `${night.active} of ${night.players}`),
      tile('Average stack', floor.average_stack),
      tile('Next break', clock.break_after && untilLevelEnds(clock.ms_until_break, clock.break_after)),
      clock.late_entry ? tile('Late entry ends', untilLevelEnds(clock.ms_of_late_entry, night.late_until)) : tile('Late entry', 'closed'),
    ),
  );
}
