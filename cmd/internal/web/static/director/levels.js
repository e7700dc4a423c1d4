// Levels and breaks, edited as a list with the time of day at which each begins.

import { button, h, live } from '../lib/dom.js';
import { field } from '../lib/form.js';
import { numberIn } from './draft.js';
import { DECIMAL, valueIn } from './fields.js';

/**
 * @import { Draft, Step } from './draft.js'
 * @import { Editor } from './fields.js'
 */

const MINUTE = 60_000;
const USUAL_BREAK = '10';

/** @param {number} ms since 1970 */
const timeOfDay = (ms) => new Date(ms).toTimeString().slice(0, 5);

/**
 * @param {Editor} editor
 * @param {string} label
 */
export function levelList(editor, label) {
  const { draft, clock } = editor;
  const timed = !draft.typed.level_hands;
  draft.typed.starts ??= timeOfDay(Date.now());
  /** @param {Event} event */
  function oninput(event) {
    draft.typed.starts = valueIn(event);
  }
  const rows = draft.steps.map((step, at) => row(editor, step, at));
  return h(
    'fieldset.levels',
    { name: 'levels' },
    h('legend', label),
    timed && !clock && field('Show the times for a start at', 'starts', { type: 'time', value: draft.typed.starts, oninput }),
    timed && clock?.paused && h('p.small', 'The times are for a clock that is resumed now.'),
    h('ol', rows),
    h('p.small', 'After the last of these, the stake goes on rising by itself.'),
  );
}

/**
 * beginning says when a step begins.
 * @param {Draft} draft
 * @param {number} at
 * @param {Editor['clock']} clock
 */
function beginning({ steps, typed }, at, clock) {
  const current = clock ? (clock.step ?? 0) : -1;
  if (at <= current) return at === current ? 'now' : 'over';
  if (typed.level_hands) return '';
  const from = (clock?.paused ? Date.now() + (clock.ms_left ?? 0) : clock?.ends) ?? Date.parse(`2000-01-01T${typed.starts}`);
  /** @param {Step} step */
  const lengthOf = (step) => numberIn(step.isBreak ? step.typed : step.minutes || typed.level_time);
  const minutes = steps.slice(current + 1, at).reduce((sum, step) => sum + lengthOf(step), 0);
  const time = from + minutes * MINUTE;
  return Number.isNaN(time) ? '' : timeOfDay(time);
}

/**
 * ownLength is where a level is given more or less time than the others.
 * @param {Draft} draft
 * @param {Step} step
 * @param {string} name
 * @param {boolean} disabled
 */
function ownLength({ typed }, step, name, disabled) {
  if (step.isBreak || typed.level_hands) return null;
  /** @param {Event} event */
  function oninput(event) {
    step.minutes = valueIn(event);
  }
  const props = { ...DECIMAL, 'aria-label': `Minutes of ${name}`, value: step.minutes ?? '', placeholder: typed.level_time };
  return h('span.amount', h('input', { ...props, disabled, oninput }), h('small', 'minutes'));
}

/**
 * @param {Editor} editor
 * @param {Step} step
 * @param {number} at
 */
function row({ draft, clock, redraw }, step, at) {
  const { steps } = draft;
  const levels = steps.slice(0, at + 1).filter((other) => !other.isBreak);
  const title = step.isBreak ? 'Break' : `Level ${levels.length}`;
  const name = step.isBreak ? `the break after level ${levels.length}` : `level ${levels.length}`;
  const current = clock ? (clock.step ?? 0) : -1;

  /** @param {Event} event */
  function oninput(event) {
    step.typed = valueIn(event);
  }
  const kind = step.isBreak
    ? { ...DECIMAL, 'aria-label': `Minutes of ${name}` }
    : { type: 'number', min: 1, 'aria-label': `Stake at ${name}` };
  const input = h('input', { ...kind, key: step.isBreak, value: step.typed, required: true, disabled: at <= current, oninput });

  /** @type {(label: string, says: string, disabled: boolean, edit: () => unknown) => ReturnType<typeof button>} */
  function tool(label, says, disabled, edit) {
    function onclick() {
      edit();
      redraw();
    }
    return button(label, onclick, { 'aria-label': says, disabled });
  }
  /** @param {Step} added */
  const insert = (added) => () => steps.splice(at + 1, 0, added);
  const wouldNotOpenWithLevel = at === 0 && steps[1]?.isBreak !== false;

  return h(
    'li',
    { class: step.isBreak && 'break' },
    live('time', () => beginning(draft, at, clock)),
    h('b', title),
    h('span.amount', input, h('small', step.isBreak ? 'minutes' : 'stake')),
    ownLength(draft, step, name, at <= current),
    h(
      '.tools',
      tool('+ Level', `Add a level after ${name}`, at < current, insert({ isBreak: false, typed: levels.at(-1)?.typed ?? '' })),
      tool('+ Break', `Add a break after ${name}`, at < current || step.isBreak, insert({ isBreak: true, typed: USUAL_BREAK })),
      tool('✕', `Remove ${name}`, at <= current || wouldNotOpenWithLevel, () => steps.splice(at, 1)),
    ),
  );
}
