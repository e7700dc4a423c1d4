// Levels and breaks, edited as a list with the time of day at which each begins.

import { ask, Trouble } from '../lib/club.js';
import { h, live, valueIn } from '../lib/dom.js';
import { minuteOf } from '../lib/words.js';
import { button, compact } from '../parts/button.js';
import { field } from '../parts/form.js';
import { asDuration, levelsAreTimed, levelsOf } from './draft.js';
import { DECIMAL } from './fields.js';

/**
 * @import { LevelRow, Slot } from '../lib/types.d.ts'
 * @import { Draft } from './draft.js'
 * @import { Editor } from './fields.js'
 */

const USUAL_BREAK = '10';

const timeNow = () => new Date().toTimeString().slice(0, 5);

/**
 * The last question that each form put about its levels' times, and the last answer that it had.
 * @type {WeakMap<Editor, {asked: string, slots: Slot[]}>}
 */
const schedules = new WeakMap();

/**
 * @param {Editor} editor
 * @param {string} label
 */
export function levelList(editor, label) {
  const { draft, started } = editor;
  const timed = levelsAreTimed(draft);
  draft.typed.starts ??= timeNow();
  /** @param {Event} event */
  function oninput(event) {
    draft.typed.starts = valueIn(event);
  }
  const rows = draft.steps.map((step, at) => row(editor, step, at));
  return h(
    'fieldset.levels',
    { name: 'levels' },
    h('legend', label),
    timed && !started && field('Show the times for a start at', 'starts', { type: 'time', value: draft.typed.starts, oninput }),
    timed && started?.clock.paused && h('p.small', 'The times are for a clock that is resumed now.'),
    h('ol', rows),
    h('p.small', 'After the last of these, the stake goes on rising by itself.'),
  );
}

/**
 * currentStep returns the step that the clock is at, or -1 before the start.
 * @param {Editor} editor
 */
const currentStep = ({ started }) => (started ? (started.clock.step ?? 0) : -1);

/**
 * slotsOf returns the steps with their times, as the club last gave them. It asks again
 * when the draft has changed, and each minute, since a paused clock makes every time later.
 * @param {Editor} editor
 */
function slotsOf(editor) {
  const { draft, started } = editor;
  const from = started ? { tournament: started.tournament } : { start: draft.typed.starts };
  const query = { ...from, levels: levelsOf(draft), level_time: asDuration(draft.typed.level_time) };
  const asked = JSON.stringify([query, timeNow()]);
  const last = schedules.get(editor);
  if (last?.asked === asked) return last.slots;

  const schedule = { asked, slots: last?.slots ?? [] };
  schedules.set(editor, schedule);
  ask('screen/levels', query).then(
    (slots) => {
      schedule.slots = slots;
    },
    (trouble) => {
      if (!(trouble instanceof Trouble)) throw trouble;
      schedule.slots = []; // A list that is half typed has no times.
    },
  );
  return schedule.slots;
}

/**
 * beginning says when a step begins.
 * @param {Editor} editor
 * @param {number} at
 */
function beginning(editor, at) {
  const current = currentStep(editor);
  if (at <= current) return at === current ? 'now' : 'over';
  const starts = levelsAreTimed(editor.draft) && slotsOf(editor)[at]?.starts;
  return starts ? minuteOf(starts) : '';
}

/**
 * ownLength is where a level is given more or less time than the others.
 * @param {Draft} draft
 * @param {LevelRow} step
 * @param {string} name
 * @param {boolean} disabled
 */
function ownLength(draft, step, name, disabled) {
  if (step.is_break || !levelsAreTimed(draft)) return null;
  /** @param {Event} event */
  function oninput(event) {
    step.minutes = valueIn(event);
  }
  const props = { ...DECIMAL, 'aria-label': `Minutes of ${name}`, value: step.minutes, placeholder: draft.typed.level_time };
  return h('span.amount', h('input', { ...props, disabled, oninput }), h('small', 'minutes'));
}

/**
 * @param {Editor} editor
 * @param {LevelRow} step
 * @param {number} at
 */
function row(editor, step, at) {
  const { draft, redraw } = editor;
  const { steps } = draft;
  const levels = steps.slice(0, at + 1).filter((other) => !other.is_break);
  const title = step.is_break ? 'Break' : `Level ${levels.length}`;
  const name = step.is_break ? `the break after level ${levels.length}` : `level ${levels.length}`;
  const current = currentStep(editor);
  const edited = step.is_break ? 'minutes' : 'stake';

  /** @param {Event} event */
  function oninput(event) {
    step[edited] = valueIn(event);
  }
  const kind = step.is_break
    ? { ...DECIMAL, 'aria-label': `Minutes of ${name}` }
    : { type: 'number', min: 1, 'aria-label': `Stake at ${name}` };
  const input = h('input', { ...kind, key: edited, value: step[edited], required: true, disabled: at <= current, oninput });

  /** @type {(label: string, says: string, disabled: boolean, edit: () => unknown) => ReturnType<typeof button>} */
  function tool(label, says, disabled, edit) {
    function onclick() {
      edit();
      redraw();
    }
    return compact(label, onclick, { 'aria-label': says, disabled });
  }
  /** @param {LevelRow} added */
  const insert = (added) => () => steps.splice(at + 1, 0, added);
  const wouldNotOpenWithLevel = at === 0 && (steps.length === 1 || Boolean(steps[1].is_break));

  return h(
    'li',
    { class: step.is_break && 'break' },
    live('time', () => beginning(editor, at)),
    h('b', title),
    h('span.amount', input, h('small', edited)),
    ownLength(draft, step, name, at <= current),
    h(
      '.tools',
      tool('+ Level', `Add a level after ${name}`, at < current, insert({ stake: levels.at(-1)?.stake ?? '', minutes: '' })),
      tool(
        '+ Break',
        `Add a break after ${name}`,
        at < current || Boolean(step.is_break),
        insert({ is_break: true, stake: '', minutes: USUAL_BREAK }),
      ),
      tool('✕', `Remove ${name}`, at <= current || wouldNotOpenWithLevel, () => steps.splice(at, 1)),
    ),
  );
}
