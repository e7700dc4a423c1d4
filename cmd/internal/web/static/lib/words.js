// How numbers, times and lists read.

/** @type {(n: number, noun: string) => string} */
export const count = (n, noun) => `${n} ${noun}${n === 1 ? '' : 's'}`;

/**
 * fixed writes a number with just so many decimals, and rounds it as the exports do: a half goes away
 * from zero, even one that falls a little short in binary.
 * @type {(n: number, places: number) => string}
 */
export const fixed = (n, places) => (n + Math.sign(n) * 10 ** (-places - 6)).toFixed(places);

/**
 * decimal writes a number with up to two decimals, and a true minus sign.
 * @param {number} n
 */
export const decimal = (n) => String(Number(fixed(n, 2))).replace('-', '−');

/** @param {number} n */
export const signed = (n) => (n > 0 ? `+${decimal(n)}` : decimal(n));

let amountPrefix = '';

/**
 * useCurrency takes the club's from a page's latest view, so that nothing which writes money has to be handed it.
 * @param {{ amount_prefix?: string }} club
 */
export function useCurrency(club) {
  amountPrefix = club.amount_prefix ?? '';
}

/**
 * money writes an amount for people: "£10.00", or "-CHF 3.00".
 * @param {number} n
 */
export const money = (n) => `${n < 0 ? '-' : ''}${amountPrefix}${Math.abs(n).toFixed(2)}`;

/**
 * inCurrency labels a field into which an amount is typed: "Buy-in (£)".
 * @param {string} label
 */
export const inCurrency = (label) => (amountPrefix ? `${label} (${amountPrefix.trim()})` : label);

/**
 * and lists items as "a, b and c".
 * @param {(string | number)[]} items
 * @param {string} [word] in place of "and"
 */
export const and = (items, word = 'and') =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}` : items.join('');

/**
 * dotted joins the parts that apply, as "a · b".
 * @param {unknown[]} parts
 */
export const dotted = (...parts) => parts.filter(Boolean).join(' · ');

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} n */
export function ordinal(n) {
  const teen = n % 100 >= 11 && n % 100 <= 13;
  return `${n}${(!teen && ['st', 'nd', 'rd'][(n % 10) - 1]) || 'th'}`;
}

/**
 * The log's times are the club's own, so they are read off and not converted.
 * @param {string} time
 */
export const timeOf = (time) => time.slice(11, 19);

/** @param {string} time */
export const minuteOf = (time) => time.slice(11, 16);

const LONG_DAY = new Intl.DateTimeFormat('en-GB', { weekday: 'long', day: 'numeric', month: 'long', timeZone: 'UTC' });
const SHORT_DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', year: 'numeric', timeZone: 'UTC' });

/** @param {string} time a day, or a time on one */
const midnightOf = (time) => new Date(`${time.slice(0, 10)}T00:00Z`);

/**
 * dayOf writes "Thursday 25 February", with the year unless it is this one.
 * @param {string} time a day, or a time on one
 */
export function dayOf(time) {
  const day = midnightOf(time);
  if (Number.isNaN(day.getTime())) return time;
  const named = LONG_DAY.format(day).replace(',', '');
  return day.getUTCFullYear() === new Date().getFullYear() ? named : `${named} ${day.getUTCFullYear()}`;
}

/**
 * shortDayOf writes "25 Feb 2027", for a table.
 * @param {string} day
 */
export const shortDayOf = (day) => SHORT_DAY.format(midnightOf(day));

/**
 * whenOf writes a night's day, with its time if it has not started: "Thursday 25 February, 19:30".
 * @param {{date?: string, at?: string, state?: string}} night
 * @param {(day: string) => string} [write] how its day reads
 */
export function whenOf({ date, at, state = 'registering' }, write = dayOf) {
  return [date && write(date), state === 'registering' && at].filter(Boolean).join(', ');
}

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/**
 * ago says how long it is since a time.
 * @param {string} time
 */
export function ago(time) {
  const ms = Date.now() - Date.parse(time);
  if (ms < MINUTE) return 'just now';
  if (ms < HOUR) return `${count(Math.floor(ms / MINUTE), 'minute')} ago`;
  return `${ms < DAY ? count(Math.floor(ms / HOUR), 'hour') : count(Math.floor(ms / DAY), 'day')} ago`;
}

/**
 * stopped ends a sentence, unless a name such as "Ann L." has done so.
 * @param {string} sentence
 */
export const stopped = (sentence) => (sentence.endsWith('.') ? sentence : `${sentence}.`);

const LETTERS_THAT_FIT = 24;

/**
 * brief shortens a name for a key or a seat. It keeps both ends, since either may be what tells two players apart.
 * @param {string} name
 */
export function brief(name, most = LETTERS_THAT_FIT) {
  const letters = [...name];
  if (letters.length <= most) return name;
  const tail = Math.floor(most / 3);
  return `${letters.slice(0, most - tail - 1).join('')}…${letters.slice(-tail).join('')}`;
}

/**
 * plain lets a name be found however its accents and capitals are typed.
 * @param {string} text
 */
export const plain = (text) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim();

export const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/**
 * face writes a time as a clock shows it.
 * @param {number} ms
 */
export function face(ms) {
  const seconds = Math.max(Math.ceil(ms / 1000), 0);
  /** @param {number} n */
  const two = (n) => String(Math.floor(n)).padStart(2, '0');
  const minutes = seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two((seconds / 60) % 60)}`;
  return `${minutes}:${two(seconds % 60)}`;
}

/**
 * stageOf says how far a tournament has got: as its format does, while it is running.
 * @param {string} state
 * @param {string} [stage]
 */
export const stageOf = (state, stage) => stage ?? (state === 'registering' ? 'Not started' : capital(state));

/** @param {string} name */
export const longestWord = (name) => Math.max(...name.split(/[ -]/).map((word) => word.length));

/**
 * widthOf returns how many letters wide a name is when it is set on two lines.
 * @param {string} name
 */
export const widthOf = (name) => Math.max(Math.ceil(name.length / 2), longestWord(name));
