// The night by the clock on the wall: its schedule, and the time to end by.

import { act, attempt } from '../lib/act.js';
import { stillPlaying } from '../lib/clock.js';
import { ask } from '../lib/club.js';
import { h, valueIn } from '../lib/dom.js';
import { count, minuteOf } from '../lib/words.js';
import { compact } from '../parts/button.js';
import { dialog } from '../parts/dialog.js';
import { field, form } from '../parts/form.js';
import { notice } from '../parts/notice.js';
import { allows, isOver, offers } from './desk.js';
import { needsYou } from './needs.js';
import { changeSettings } from './settings.js';

/**
 * @import { Slot } from '../lib/types.d.ts'
 * @import { Desk } from './desk.js'
 */

/**
 * hasTimes reports whether a night goes by the clock at all.
 * @param {Desk} desk
 */
export const hasTimes = ({ night, floor }) => !isOver(night) && Boolean(floor.clock.timed || night.end_by);

/**
 * endOfPlay warns if the rounds will not fit by the time to end by, and then calls the last hand.
 * @param {Desk} desk
 */
export function endOfPlay(desk) {
  const { view, floor, night } = desk;
  const mayChange = allows(floor, 'change');
  const change = mayChange && compact('Change the time…', () => changeEnd(desk));
  if (night.outline.time_called) return needsYou('called', `It is past ${night.end_by}: last hand. ${whatIsLeft(desk)}`, change);
  const shorten = mayChange && !night.in_final && compact('Shorten the rounds…', () => changeSettings(desk));
  return view.overrun && notice(view.overrun, [shorten, change], { key: 'overrun' });
}

/** @param {Desk} desk */
function whatIsLeft({ night }) {
  if (night.cards === 'dealt') return `${stillPlaying(night.outline.last_hands) || 'Every table has stopped'}.`;
  if (offers(night, 'count')) return 'Once it has been played, count the coins and finish.';
  return night.open_tables.length ? 'Once it has been played, enter each table’s result and finish.' : 'Every result is in.';
}

/** @param {Desk} desk */
export function changeEnd({ night, tournament }) {
  form(
    'The time to end by',
    (typed) => [
      field('End by', 'end_by', { type: 'time', value: typed.end_by ?? night.end_by }),
      h('p.small', 'A later time lets play go on. Leave it empty to play to the finish.'),
    ],
    'Save',
    (typed, after) => act('tournament/set', { tournament, end_by: typed.end_by || 'none' }, { what: 'The time', after }),
  );
}

/** @type {Record<string, number>} */
const SECONDS = { h: 3600, m: 60, s: 1, ms: 0.001 };

/** @param {string} duration as the club writes one: "1h30m" */
function secondsIn(duration) {
  const parts = [...duration.matchAll(/([\d.]+)(h|ms|m|s)/g)];
  return parts.reduce((sum, [, n, unit]) => sum + Number(n) * SECONDS[unit], 0);
}

/** @param {Slot} slot */
function slotRow({ kind, name, starts, length, stake, now, over }) {
  const minutes = length && count(Math.max(Math.round(secondsIn(length) / 60), 1), 'minute');
  return h(
    'tr',
    { class: now ? 'now' : over ? 'over' : kind, 'aria-current': now && 'time' },
    h('td', starts && minuteOf(starts)),
    h('td.who', name, now && ' (now)'),
    h('td', stake && `Stake ${stake}`),
    h('td', minutes),
  );
}

/** @param {Desk} desk */
export function showSchedule({ night, tournament }) {
  attempt(async () => {
    let start = '';
    let schedule = await ask('tournament/schedule', { tournament });
    dialog('Schedule', ({ redraw }) => {
      /** @param {Event} event */
      function oninput(event) {
        const asked = valueIn(event);
        start = asked;
        attempt(async () => {
          const answer = await ask('tournament/schedule', { tournament, start: asked });
          if (start !== asked) return;
          schedule = answer;
          redraw();
        });
      }
      return h(
        '.fields',
        night.state === 'registering' && field('Show the times for a start at', 'start', { type: 'time', value: start, oninput }),
        h('table.figures.schedule', h('tbody', schedule.rows.map(slotRow))),
        schedule.overrun && h('p.notice', schedule.overrun),
        schedule.notes.map((note) => h('p.small', note)),
      );
    });
  });
}
