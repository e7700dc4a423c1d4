// A tournament's settings while they are being edited, and the request that they make.

/**
 * @import { Actions, Game, Setting, Tournament } from '../lib/types.d.ts'
 * @typedef {Actions['tournament/set']['request']} Plan
 * @typedef {{isBreak: boolean, typed: string, minutes?: string}} Step A level, its stake and any length of its own; or a break and its minutes.
 * @typedef {{name: string, amount: string}} CutRow
 * @typedef {object} Draft
 * @property {Game} game
 * @property {Setting[]} own those of its format
 * @property {Record<string, string>} typed by each setting's key
 * @property {string[]} variants
 * @property {Step[]} steps
 * @property {CutRow[]} cuts
 * @property {string[]} hadCuts the names of those that it started from
 */

/** The choice of a league that does not exist yet. No name has a line break. */
export const NEW_LEAGUE = '\n';

/** @type {Record<string, number>} */
const SECONDS = { h: 3600, m: 60, s: 1, ms: 0.001 };

/** @param {string} duration as the club writes one: "1h30m" */
export function secondsIn(duration) {
  const parts = [...duration.matchAll(/([\d.]+)(h|ms|m|s)/g)];
  return parts.reduce((sum, [, n, unit]) => sum + Number(n) * SECONDS[unit], 0);
}

/**
 * Three decimals are enough to give the same second back.
 * @param {string} duration
 */
const asMinutes = (duration) => String(Math.round((secondsIn(duration) / 60) * 1000) / 1000);

/** @param {string} typed with a point or a comma; nothing is 0 */
export const numberIn = (typed) => Number(typed.replace(',', '.'));

/** @param {string} minutes */
const asDuration = (minutes) => `${Math.round(numberIn(minutes) * 60)}s`;

const BREAK = 'break:';

/**
 * @param {string} word as the club writes one: "2", "2:20m" or "break:10m"
 * @returns {Step}
 */
function stepOf(word) {
  if (word.startsWith(BREAK)) return { isBreak: true, typed: asMinutes(word) };
  const [typed, length] = word.split(':');
  return { isBreak: false, typed, minutes: length && asMinutes(length) };
}

/**
 * @param {Step} step
 * @param {boolean} timed levels are not counted in hands
 */
function wordFor({ isBreak, typed, minutes }, timed) {
  if (isBreak) return BREAK + asDuration(typed);
  return timed && minutes ? `${typed}:${asDuration(minutes)}` : typed;
}

/**
 * takeSettings gives a draft a format's own, with their values.
 * @param {Draft} draft
 * @param {Setting[]} settings
 */
function takeSettings(draft, settings) {
  draft.own = settings;
  for (const { key, type, value = '' } of draft.own) {
    if (type === 'levels') draft.steps = value.split(',').map(stepOf);
    else draft.typed[key] = type === 'time' && value ? asMinutes(value) : value;
  }
}

/**
 * takeFormat starts from a format's defaults, or from the game's first if it does not have that one.
 * @param {Draft} draft
 * @param {string} name
 */
export function takeFormat(draft, name) {
  const formats = draft.game.formats;
  const format = formats.find((other) => other.name === name) ?? formats[0];
  draft.typed.format = format.name;
  takeSettings(draft, format.settings);
  for (const { key, otherwise } of draft.own) {
    if (otherwise) draft.typed[key] = '';
  }
}

/**
 * takeGame starts from a game's defaults.
 * @param {Draft} draft
 * @param {Game} game
 */
export function takeGame(draft, game) {
  draft.game = game;
  draft.variants = game.defaults.variants ?? [];
  draft.typed.game = game.name;
  draft.typed.table_size = String(game.defaults.table_size);
  takeFormat(draft, draft.typed.format);
}

/**
 * takeNight starts from a tournament's settings, but not its date.
 * @param {Draft} draft
 * @param {Tournament} night
 * @param {Game} game
 */
export function takeNight(draft, night, game) {
  draft.game = game;
  draft.variants = night.variants;
  Object.assign(draft.typed, {
    game: game.name,
    format: night.format,
    cards: night.cards,
    league: night.league ?? '',
    end_by: night.end_by ?? '',
    table_size: String(night.table_size),
    shot_clock: String(secondsIn(night.shot_clock) || ''),
    challenge_clock: String(secondsIn(night.challenge_clock) || ''),
    buy_in: String(night.buy_in ?? ''),
    fee: String(night.fee ?? ''),
    payout: night.auto_payout ? 'auto' : (night.payout?.join(', ') ?? ''),
    added: String(night.added ?? ''),
    round_to: String(night.round_to ?? ''),
  });
  draft.cuts = (night.cuts ?? []).map(({ name, amount }) => ({ name, amount: String(amount) }));
  draft.hadCuts = draft.cuts.map(({ name }) => name);
  // One that is left out would stay as it is in that tournament, and follow nothing.
  const settings = night.outline.settings.map((setting) => ({ ...setting, otherwise: undefined }));
  takeSettings(draft, settings);
}

/** @param {Game} game */
export function newDraft(game) {
  const typed = { cards: 'real', league: '', date: '', shot_clock: '30', challenge_clock: '20' };
  const prices = { buy_in: '', fee: '', payout: '', added: '', round_to: '' };
  /** @type {Draft} */
  const draft = { game, own: [], typed: { ...typed, ...prices }, variants: [], steps: [], cuts: [], hadCuts: [] };
  takeGame(draft, game);
  return draft;
}

/**
 * A level is timed or counted in hands, so giving one of these takes the other away.
 * @type {Record<string, string | undefined>}
 */
export const RIVALS = { level_time: 'level_hands', level_hands: 'level_time' };

/**
 * @param {Draft} draft
 * @param {Setting} setting
 */
function ownValue({ typed, steps }, { key, type, otherwise }) {
  if (type === 'levels') return steps.map((step) => wordFor(step, !typed.level_hands));
  if (!typed[key] && (otherwise || RIVALS[key])) return undefined;
  if (type === 'time') return asDuration(typed[key]);
  return type === 'number' || type === 'money' ? numberIn(typed[key]) : typed[key];
}

/** @param {Draft} draft */
export const hasBuyIn = ({ typed }) => numberIn(typed.buy_in) > 0;

/** @param {Draft} draft */
export function hasPrizes({ typed, own }) {
  const prices = own.filter(({ type }) => type === 'money').map(({ key }) => typed[key]);
  return typed.added === 'pot' || [typed.buy_in, typed.added, ...prices].some((price) => numberIn(price) > 0);
}

/**
 * cutsOf ends, with an amount of 0, each cut that the draft no longer has.
 * @param {Draft} draft
 */
function cutsOf(draft) {
  const kept = hasBuyIn(draft) ? draft.cuts.filter(({ amount }) => numberIn(amount) > 0) : [];
  const names = kept.map(({ name }) => name.trim().toLowerCase());
  const ended = draft.hadCuts.filter((name) => !names.includes(name.toLowerCase()));
  return [...ended.map((name) => ({ name, amount: 0 })), ...kept.map(({ name, amount }) => ({ name, amount: numberIn(amount) }))];
}

/**
 * partsOf returns what a draft asks for, in parts that are each sent whole or not at all. Within a part
 * one setting's default can follow another, and sending both keeps to what the form showed.
 * @param {Draft} draft
 * @returns {Plan[]}
 */
export function partsOf(draft) {
  const { typed, variants } = draft;
  const play = {
    format: typed.format,
    cards: typed.cards,
    table_size: numberIn(typed.table_size),
    variants: variants.length > 0 ? variants : ['none'],
    ...Object.fromEntries(draft.own.map((setting) => [setting.key, ownValue(draft, setting)])),
  };
  const clocks = { shot_clock: `${numberIn(typed.shot_clock)}s`, challenge_clock: `${numberIn(typed.challenge_clock)}s` };
  const buyIn = { buy_in: numberIn(typed.buy_in), fee: hasBuyIn(draft) ? numberIn(typed.fee) : 0, cut: cutsOf(draft) };
  const prizes = { payout: typed.payout.match(/[^\s,]+/g) ?? ['100'], round_to: numberIn(typed.round_to) };
  return [
    play,
    typed.cards === 'dealt' ? clocks : {},
    hasPrizes(draft) ? { ...buyIn, ...prizes } : buyIn,
    { added: typed.added.replace(',', '.') || '0' },
    typed.league === NEW_LEAGUE ? { new_league: typed.new_league } : { league: typed.league },
    { date: typed.date },
    { end_by: typed.end_by || 'none' },
  ];
}
