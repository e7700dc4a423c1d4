// Controls that edit a draft. Each is named for its key in the request.

import { valueIn } from '../lib/dom.js';
import { inCurrency } from '../lib/words.js';
import { choice, field } from '../parts/form.js';
import { NEW_LEAGUE, takeFormat } from './draft.js';

/**
 * @import { Content, Props, View } from '../lib/dom.js'
 * @import { Clock, Field } from '../lib/types.d.ts'
 * @import { Draft } from './draft.js'
 * @typedef {{tournament: string, clock: Clock}} Started A tournament in play, and its clock when the form was opened.
 * @typedef {object} Editor
 * @property {Draft} draft
 * @property {string[]} leagues
 * @property {Started} [started]
 * @property {() => void} redraw
 */

const WHOLE = { type: 'number', min: 0 };

/** A field of type number loses a trailing point when it is drawn again. */
export const DECIMAL = { inputmode: 'decimal', pattern: '\\d+([.,]\\d+)?', title: 'A number, such as 15 or 7.5' };
export const MONEY = { inputmode: 'decimal', pattern: '\\d+([.,]\\d\\d?)?', title: 'An amount, such as 10 or 7.50', placeholder: 'none' };

/**
 * @param {Draft} draft
 * @param {string} key
 */
function boundTo({ typed, fields }, key) {
  /** @param {Event} event */
  function oninput(event) {
    typed[key] = valueIn(event);
    const rival = fields.find((other) => other.key === key)?.rival;
    if (rival) typed[rival] = '';
  }
  return { value: typed[key] ?? '', oninput };
}

/** @type {(draft: Draft, label: string, key: string, props?: Props) => View} */
export const input = (draft, label, key, props) => field(label, key, { ...boundTo(draft, key), ...props });

/** @type {(draft: Draft, label: string, key: string, choices: Parameters<typeof choice>[2], props?: Props) => View} */
export const select = (draft, label, key, choices, props) => choice(label, key, choices, { ...boundTo(draft, key), ...props });

const PAYOUT_HINT = 'For each place, as in 50, 30, 20. Or type auto, to pay more places as the entries grow';

/**
 * control draws a setting that fits beside another.
 * @param {Editor} editor
 * @param {Field} setting
 * @returns {Content}
 */
export function control(editor, { key, label, type, choices = [], blank: placeholder, fixed, least, most }) {
  const { draft } = editor;
  const disabled = fixed && Boolean(editor.started);
  /** @type {[string, string][]} */
  const options = choices.map((option) => [option.value, option.label]);
  /** @param {Props} props */
  const typedAs = (props) => input(draft, label, key, { ...props, disabled });
  switch (type) {
    case 'choice':
      return select(draft, label, key, options, { disabled });
    case 'format':
      return select(draft, label, key, options, { disabled, oninput: (/** @type {Event} */ event) => takeFormat(draft, valueIn(event)) });
    case 'league':
      return leagueFields(editor, label, key);
    case 'number':
      return typedAs({ ...WHOLE, placeholder });
    case 'seats':
      return typedAs({ ...WHOLE, min: least, max: most, required: true });
    case 'money':
    case 'money-or-pot':
      return input(draft, inCurrency(label), key, { ...MONEY, placeholder, disabled });
    case 'payout':
      return typedAs({ placeholder, title: PAYOUT_HINT });
    case 'time':
      return input(draft, `${label}, in minutes`, key, { ...DECIMAL, placeholder, disabled });
    case 'seconds':
      return typedAs({ ...DECIMAL, placeholder });
    case 'date':
      return typedAs({ type: 'date' });
    case 'time-of-day':
      return typedAs({ type: 'time' });
    default:
      return null;
  }
}

/**
 * @param {Editor} editor
 * @param {string} label
 * @param {string} key
 */
function leagueFields({ draft, leagues }, label, key) {
  return [
    select(draft, label, key, [['', 'None'], ...leagues, [NEW_LEAGUE, 'A new one…']]),
    draft.typed[key] === NEW_LEAGUE && input(draft, 'The season’s name', 'new_league', { required: true }),
  ];
}
