// Talking to the club, through the link that the page was opened by.

/** @import { Actions, Failure, Questions, Remedy, Reply } from './types.d.ts' */

/** The part of the page's address that holds its key, if it has one. */
export const root = location.pathname.match(/^\/k\/[^/]+/)?.[0] ?? '';

/** The page's own query. */
export const asked = Object.fromEntries(new URLSearchParams(location.search));

/**
 * address adds a query to a path, less the keys that have no value.
 * @param {string} path
 * @param {object} [query]
 */
export function address(path, query = {}) {
  const search = new URLSearchParams();
  for (const [key, given] of Object.entries(query)) {
    for (const value of [given].flat()) {
      if (value || value === 0) search.append(key, String(value));
    }
  }
  return [path, String(search)].filter(Boolean).join('?');
}

/** @type {(name: string, query?: object) => string} */
export const route = (name, query) => address(`${root}/api/${name}`, query);

/** The codes that are the page's own, and not a refusal's. */
export const UNREACHABLE = 'unreachable';
export const UNFORESEEN = 'unforeseen';

/** A Trouble is why a request came to nothing, in words for a page. */
export class Trouble extends Error {
  /**
   * @param {string} code
   * @param {string} message
   * @param {Remedy[]} [remedies]
   */
  constructor(code, message, remedies = []) {
    super(message);
    this.code = code;
    this.remedies = remedies;
    /** The message, less any advice. */
    this.brief = message;
    /** @type {string | undefined} */
    this.advice = undefined;
    /** The number of the game's rule that it rests on. @type {string | undefined} */
    this.rule = undefined;
    /** How far it tells of the log, if it is about what had not been seen. @type {number | undefined} */
    this.seq = undefined;
  }
}

/** @param {Failure} failure */
export function troubleOf({ refusal, error }) {
  if (!refusal) return new Trouble(UNFORESEEN, `Something went wrong: ${error}`);
  const brief = [refusal.plain_cause, ...(refusal.details ?? [])].filter(Boolean).join(' ');
  const trouble = new Trouble(refusal.code ?? UNFORESEEN, [brief, refusal.plain_advice].filter(Boolean).join(' '), refusal.remedies);
  trouble.brief = brief;
  trouble.seq = refusal.seq;
  trouble.advice = refusal.plain_advice;
  trouble.rule = /^[A-Z]\d+$/.test(refusal.rule ?? '') ? refusal.rule : undefined;
  return trouble;
}

const PATIENCE = 8000;

/**
 * call returns the club's answer, or throws a Trouble.
 * @param {string} url
 * @param {RequestInit} [options]
 * @param {number} [patience] in milliseconds
 * @returns {Promise<unknown>}
 */
export async function call(url, options, patience = PATIENCE) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), patience);
  try {
    const response = await fetch(url, { ...options, signal: abort.signal });
    const body = await response.json();
    if (response.ok) return body;
    throw troubleOf(body);
  } catch (error) {
    throw error instanceof Trouble ? error : new Trouble(UNREACHABLE, 'The club cannot be reached.');
  } finally {
    clearTimeout(timer);
  }
}

/**
 * ask puts a question once.
 * @template {keyof Questions} Name
 * @param {Name} name
 * @param {Questions[Name]['request']} [query]
 */
export const ask = (name, query) => /** @type {Promise<Questions[Name]['answer']>} */ (call(route(name, query)));

/**
 * askWithFile puts a question that is posted because it carries a file, and that changes nothing.
 * @template {'hand/verify' | 'import/look'} Name
 * @param {Name} name
 * @param {Actions[Name]['request']} body
 */
export async function askWithFile(name, body) {
  const options = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  const { result } = /** @type {Reply<unknown>} */ (await call(route(name), options));
  return /** @type {Actions[Name]['answer']} */ (result);
}

/** @type {(ms: number) => Promise<void>} */
export const wait = (ms) => new Promise((resume) => setTimeout(resume, ms));
