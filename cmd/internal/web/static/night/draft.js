// A tournament's settings while they are being edited, and the request that they make.
// The club says which settings there are. This knows only the types that they come in.

/**
 * @import { Actions, Field, Form, LevelRow } from '../lib/types.d.ts'
 * @typedef {Actions['tournament/set']['request']} Plan
 * @typedef {{name: string, amount: string}} CutRow Its amount may be a percentage: "50%".
 * @typedef {object} Draft
 * @property {Form[]} blanks the form of a new tournament, for each game and format
 * @property {Field[]} fields those of the format that is chosen
 * @property {Record<string, string>} typed by each field's key
 * @property {string[]} variants
 * @property {LevelRow[]} steps
 * @property {CutRow[]} cuts
 * @property {string[]} hadCuts the names of the cuts that the draft started from
 */

/** The choice of a league that does not exist yet. No name has a line break. */
export const NEW_LEAGUE = '\n';

/** @param {string} typed with a point or a comma; nothing is 0 */
const numberIn = (typed) => Number(typed.replace(',', '.'));

/** @param {string} minutes */
export const asDuration = (minutes) => `${Math.round(numberIn(minutes) * 60)}s`;

/**
 * @param {Form[]} blanks
 * @param {Form} form what the draft starts from
 */
export function newDraft(blanks, form) {
  /** @type {Draft} */
  const draft = { blanks, fields: [], typed: {}, variants: [], steps: [], cuts: [], hadCuts: [] };
  take(draft, form, () => true);
  return draft;
}

/**
 * take gives a draft a form's fields, and the values of some of them.
 * @param {Draft} draft
 * @param {Form} form
 * @param {(field: Field) => unknown} wanted
 */
export function take(draft, form, wanted) {
  draft.fields = form.fields;
  draft.typed.game = form.game;
  draft.typed.format = form.format;
  for (const { key, type, typed, ticked = [], steps = [], cuts = [] } of draft.fields.filter(wanted)) {
    draft.typed[key] = typed;
    if (type === 'variants') draft.variants = ticked;
    if (type === 'levels') draft.steps = steps.map((step) => ({ ...step }));
    if (type === 'cuts') {
      draft.cuts = cuts.map(({ name, amount, percent }) => ({ name, amount: percent ? `${percent}%` : String(amount) }));
      draft.hadCuts = cuts.map(({ name }) => name);
    }
  }
}

/**
 * blankFor returns a new tournament's form in a format, or in the game's first if it does not have that one.
 * @param {Draft} draft
 * @param {string} game
 * @param {string} format
 */
function blankFor({ blanks }, game, format) {
  const ofGame = blanks.filter((form) => form.game === game);
  return ofGame.find((form) => form.format === format) ?? ofGame[0];
}

/**
 * takeFormat starts from a format's defaults.
 * @param {Draft} draft
 * @param {string} format
 */
export function takeFormat(draft, format) {
  take(draft, blankFor(draft, draft.typed.game, format), ({ own }) => own);
}

/**
 * takeGame starts from a game's defaults.
 * @param {Draft} draft
 * @param {string} game
 */
export function takeGame(draft, game) {
  take(draft, blankFor(draft, game, draft.typed.format), ({ own, type }) => own || type === 'seats' || type === 'variants');
}

/** @param {Draft} draft */
export const hasBuyIn = ({ typed }) => numberIn(typed.buy_in) > 0;

/** @param {Draft} draft */
const hasPrizes = ({ typed, fields }) => fields.some(({ key, funds }) => funds && (typed[key] === 'pot' || numberIn(typed[key]) > 0));

/** @param {Draft} draft */
export const levelsAreTimed = ({ typed }) => !typed.level_hands;

/**
 * @param {Draft} draft
 * @param {Field} field
 */
export function isShown(draft, { needs }) {
  if (needs === 'dealt-cards') return draft.typed.cards === 'dealt';
  if (needs === 'buy-in') return hasBuyIn(draft);
  if (needs === 'prizes') return hasPrizes(draft);
  return true;
}

/**
 * levelsOf returns the levels as a plan gives them: "2", "2:1200s" or "break:600s".
 * @param {Draft} draft
 */
export function levelsOf(draft) {
  return draft.steps.map(({ is_break: isBreak, stake, minutes }) => {
    if (isBreak) return `break:${asDuration(minutes)}`;
    return minutes && levelsAreTimed(draft) ? `${stake}:${asDuration(minutes)}` : stake;
  });
}

/**
 * cutsOf ends, with an amount of 0, each cut that the draft no longer has.
 * @param {Draft} draft
 */
function cutsOf(draft) {
  const kept = draft.cuts.map(cutIn).filter(({ amount, percent }) => percent || (amount > 0 && hasBuyIn(draft)));
  const names = kept.map(({ name }) => name.trim().toLowerCase());
  const ended = draft.hadCuts.filter((name) => !names.includes(name.toLowerCase()));
  return [...ended.map((name) => ({ name, amount: 0 })), ...kept];
}

/** @type {(row: CutRow) => {name: string, amount: number, percent?: number}} */
function cutIn({ name, amount }) {
  return amount.endsWith('%') ? { name, amount: 0, percent: numberIn(amount.slice(0, -1)) } : { name, amount: numberIn(amount) };
}

/**
 * How a plan gives each type of setting. Any other is given as it was typed.
 * @type {Partial<Record<Field['type'], (typed: string, draft: Draft) => unknown>>}
 */
const AS_PLANNED = {
  number: numberIn,
  seats: numberIn,
  money: numberIn,
  'money-or-pot': (typed) => typed.replace(',', '.') || '0',
  payout: (typed) => typed.match(/[^\s,]+/g) ?? ['100'],
  time: asDuration,
  seconds: (typed) => `${numberIn(typed)}s`,
  'time-of-day': (typed) => typed || 'none',
  variants: (_, { variants }) => (variants.length > 0 ? variants : ['none']),
  levels: (_, draft) => levelsOf(draft),
  cuts: (_, draft) => cutsOf(draft),
};

/**
 * planFor returns what one field adds to a plan.
 * @param {Draft} draft
 * @param {Field} field
 */
function planFor(draft, field) {
  const { key, type, needs, optional } = field;
  const typed = draft.typed[key];
  // What came out of the buy-in goes when the buy-in does. Anything else that is hidden stays as it is.
  if (!isShown(draft, field)) return needs === 'buy-in' ? { [key]: 0 } : {};
  if (optional && !typed) return {};
  if (type === 'league' && typed === NEW_LEAGUE) return { new_league: draft.typed.new_league };
  return { [key]: AS_PLANNED[type]?.(typed, draft) ?? typed };
}

/**
 * partsOf returns what a draft asks for, in parts that are each sent whole or not at all. Within a part
 * one setting's default can follow another, and sending both keeps to what the form showed.
 * @param {Draft} draft
 */
export function partsOf(draft) {
  /** @type {Record<string, Plan>} */
  const parts = {};
  for (const field of draft.fields) {
    parts[field.part] = { ...parts[field.part], ...planFor(draft, field) };
  }
  return parts;
}
