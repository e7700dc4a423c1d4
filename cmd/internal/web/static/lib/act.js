// The one way to act. An action is tried first, so that any warning comes before it.
// It then keeps one id until its fate is known, so that however often it is sent it
// takes effect once. The tray says all along how it stands.

import { compact, link } from '../parts/button.js';
import { agree } from '../parts/dialog.js';
import { notice } from '../parts/notice.js';
import { clearSettled, say, unsay } from '../parts/tray.js';
import { call, route, Trouble, UNFORESEEN, UNREACHABLE, wait } from './club.js';
import { agreeAndSayWhy, tryOut } from './reason.js';
import { remedyButtons } from './remedies.js';
import { seenFor, toldOf } from './seen.js';
import { ruleAt } from './sentence.js';
import { kept } from './storage.js';
import { DOUBLE_TAP } from './taps.js';
import { UNTRIED } from './untried.js';

/**
 * @import { Content, View } from './dom.js'
 * @import { Body } from './remedies.js'
 * @import { Actions, Grid, Remedy, Reply, Warning } from './types.d.ts'
 */

/**
 * @template Result
 * @typedef {{landed: true, result: Result} | {landed: false, trouble?: Trouble}} Fate
 *   With no trouble, it was thought better of.
 */

/**
 * @template Result
 * @typedef {object} Options
 * @property {string} what names it in the tray: "The penalty for Ann"
 * @property {(result: Result) => string} [done] says what came of it, where the page does not show that itself
 * @property {(result: Result) => void} [after] is called once it lands, even if only by way of a remedy
 * @property {{verb: string, draw: (result: Result, grids: Grid[]) => Content}} [review] shows first what it
 *   would change, where its request has a dry_run of its own
 * @property {{title: string, says: Content, verb: string, grave?: boolean}} [sure] asks first, in one dialog with any warnings
 */

/** @typedef {{id: string, name: string, body: Body, what: string, seen: string[], seq?: number}} Pending Its seq is how much of the log had been seen. */

/** The actions whose fate is not known, by their request. They outlast a reload. */
const unsettled = kept('unsettled', /** @type {Record<string, Pending>} */ ({}));

/** Those that this page is seeing through, or has just. @type {Map<string, Promise<Fate<unknown>>>} */
const inFlight = new Map();

/** The one of those that has landed, if nothing has been begun since. @type {string | undefined} */
let justLanded;

const RESEND_AFTER = 1000;

/**
 * act returns once the action's fate is known. It never throws.
 * @template {keyof Actions} Name
 * @param {Name} name
 * @param {Actions[Name]['request']} body
 * @param {Options<Actions[Name]['answer']>} options
 * @returns {Promise<Fate<Actions[Name]['answer']>>}
 */
export function act(name, body, options) {
  const fate = begin(name, /** @type {Body} */ (body), /** @type {Options<unknown>} */ (options));
  return /** @type {Promise<Fate<Actions[Name]['answer']>>} */ (fate);
}

/**
 * @param {string} name
 * @param {Body} body
 * @param {Options<unknown>} options
 */
function begin(name, body, options) {
  const key = JSON.stringify([name, body]);
  // With another action between them, such as an undo, the same thing twice is no double tap.
  if (justLanded && justLanded !== key) inFlight.delete(justLanded);
  justLanded = undefined;
  const fresh = { id: newID(), name, body, what: options.what, seen: [], seq: seenFor(key) };
  const fate = inFlight.get(key) ?? seeThrough(key, fresh, options);
  inFlight.set(key, fate);
  // A second tap on the same control gets the first one's fate.
  const began = performance.now();
  fate.then(async ({ landed }) => {
    if (landed) {
      justLanded = key;
      await wait(began + DOUBLE_TAP - performance.now());
    }
    if (inFlight.get(key) === fate) inFlight.delete(key);
  });
  return fate;
}

/** @typedef {{told?: {plain: string}[]} | null} Told An answer that may have news for the room. */

/** Enough for a table that is broken up, or the final one. */
const MOST_NEWS = 12;

/**
 * newsOf is an action's `done` where the room has to be told what came of it. A part of a long list would pass for the whole.
 * @param {Told} result
 */
export function newsOf(result) {
  const news = (result?.told ?? []).map(({ plain }) => plain);
  return (news.length > MOST_NEWS ? [news[0], `The wall has ${news.length - 1} more pieces of news.`] : news).join(' ');
}

/** newID returns 128 random bits, as text. */
export const newID = () => [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(16).padStart(8, '0')).join('');

/** settled waits for the fate of every action in hand, which a page that went elsewhere would never learn. */
export const settled = () => Promise.all(inFlight.values());

/**
 * @param {string} key
 * @param {Pending} fresh
 * @param {Options<unknown>} options
 * @returns {Promise<Fate<unknown>>}
 */
async function seeThrough(key, fresh, options) {
  const earlier = unsettled.get()[key];
  const action = earlier ?? fresh;
  clearSettled();
  try {
    const goAhead = earlier || UNTRIED.has(action.name) ? {} : await warnFirst(key, action, options);
    if (!goAhead) return { landed: false };
    const reply = await deliver(key, action);
    announce(key, action, reply, options);
    goAhead.sequel?.();
    return { landed: true, result: reply.result };
  } catch (trouble) {
    if (!(trouble instanceof Trouble)) throw trouble;
    if (trouble.seq) toldOf(key, trouble.seq);
    const controls = remedyButtons(trouble.remedies, (remedy, values) => follow(remedy, values, action, options));
    const rule = trouble.rule && link('The rule', ruleAt(trouble.rule));
    say(key, { tone: 'refused', text: trouble.message, controls: [...controls, rule] });
    return { landed: false, trouble };
  }
}

/**
 * post sends an action once. Outside this file it is for a queue, which sees its own through.
 * @type {(action: Pick<Pending, 'id' | 'name' | 'body' | 'seq'>, query?: object) => Promise<Reply<unknown>>}
 */
export function post({ id, name, body, seq }, query) {
  const headers = { 'Content-Type': 'application/json', 'Idempotency-Key': id, ...(seq ? { 'Cardroom-Seen': String(seq) } : {}) };
  return /** @type {Promise<Reply<unknown>>} */ (call(route(name, query), { method: 'POST', headers, body: JSON.stringify(body) }));
}

/**
 * warnFirst makes a dry run. It returns nothing if the action is thought better of, and
 * otherwise any remedy that is to follow it.
 * @param {string} key
 * @param {Pending} action
 * @param {Options<unknown>} options
 * @returns {Promise<{sequel?: () => unknown} | undefined>}
 */
async function warnFirst(key, action, options) {
  const { review, sure } = options;
  say(key, { tone: 'sending', text: `${action.what}: sending…` });
  /** @type {(body: Body) => Promise<Reply<unknown> & {grids?: Grid[]}>} */
  const dryRun = (body) => (review ? postPreview(action.name, body, action.seq) : post({ ...action, body }, { dry_run: true }));
  const {
    result,
    grids = [],
    plain_warnings: warnings = [],
    need,
  } = await tryOut(action.body, dryRun).catch((trouble) => {
    throw trouble.code === UNREACHABLE ? new Trouble(UNREACHABLE, `${action.what} was not sent: the club cannot be reached.`) : trouble;
  });
  if (!review && !sure && warnings.length === 0) return {};
  unsay(key);
  action.seen = warnings.map((warning) => warning.text);
  /** @type {(() => unknown) | undefined} */
  let sequel;

  /** @type {(warning: Warning, close: () => void) => View} */
  const drawWarning = (warning, close) => {
    /** @type {(remedy: Remedy, values: Body) => Promise<Fate<unknown>>} */
    const send = (remedy, values) => {
      close();
      return follow(remedy, values, action, options);
    };
    // Another action mends what this one will do, so it has to come second.
    const buttons = remedyButtons(warning.remedies, send, ({ kind, label }, tap) => {
      if (kind === 'retry' || kind === 'look') return compact(label, tap);
      return compact(`Go ahead, and ${label.charAt(0).toLowerCase()}${label.slice(1)}`, () => {
        sequel = tap;
        // The other remedies are offered again once it has landed.
        action.seen = warnings.filter((other) => other === warning || !other.remedies).map((other) => other.text);
        close();
      });
    });
    return notice(warning.text, buttons, { role: 'alert' });
  };
  const title = sure?.title ?? (review ? 'What this would change' : 'Before you go on');
  const verb = (sure ?? review)?.verb ?? 'Go ahead';
  /** @param {{close: () => void}} controls */
  const content = ({ close }) => [sure?.says, warnings.map((warning) => drawWarning(warning, close)), review?.draw(result, grids)];
  if (!need) return (await agree(title, content, verb, sure?.grave)) || sequel ? { sequel } : undefined;
  const reason = await agreeAndSayWhy(title, content, verb, need);
  action.body = { ...action.body, reason };
  return reason !== undefined || sequel ? { sequel } : undefined;
}

/**
 * postPreview also asks for the tables that show what would change.
 * @type {(name: string, body: Body, seq?: number) => Promise<Reply<unknown> & {grids?: Grid[]}>}
 */
const postPreview = (name, body, seq) => post({ id: newID(), name, body: { ...body, dry_run: true }, seq }, { grids: true });

/**
 * deliver sends an action until it has landed or been refused.
 * @param {string} key
 * @param {Pending} action
 */
async function deliver(key, action) {
  unsettled.set({ ...unsettled.get(), [key]: action });
  say(key, { tone: 'sending', text: `${action.what}: sending…` });
  for (;;) {
    try {
      const reply = await post(action);
      forget(key);
      return reply;
    } catch (trouble) {
      await whenWorthResending(key, action, /** @type {Trouble} */ (trouble));
    }
  }
}

/**
 * whenWorthResending throws a refusal, and otherwise waits: a moment for a line that
 * is down, and for a tap where the club itself could not say what happened.
 * @param {string} key
 * @param {Pending} action
 * @param {Trouble} trouble
 */
async function whenWorthResending(key, { what }, trouble) {
  const text = `${what}: not known yet whether it counted.`;
  if (trouble.code === UNREACHABLE) {
    say(key, { tone: 'unknown', text: `${text} Trying again, and it will count once.` });
    return wait(RESEND_AFTER);
  }
  const unknown = trouble.code === UNFORESEEN || trouble.code === 'unsure';
  if (unknown && (await askToResend(key, `${text} ${trouble.message}`))) return;
  forget(key);
  throw unknown ? new Trouble(trouble.code, `${text} Look before you enter it again.`) : trouble;
}

/** @type {(key: string, text: string) => Promise<boolean>} */
function askToResend(key, text) {
  return new Promise((answer) => {
    const controls = [compact('Send it again', () => answer(true)), compact('Leave it', () => answer(false))];
    say(key, { tone: 'unknown', text, controls });
  });
}

/** @param {string} key */
function forget(key) {
  const { [key]: _, ...rest } = unsettled.get();
  unsettled.set(Object.keys(rest).length > 0 ? rest : null);
}

/**
 * announce says that an action has landed, and anything that its dry run did not.
 * @param {string} key
 * @param {Pending} action
 * @param {Reply<unknown>} reply
 * @param {Options<unknown>} options
 */
function announce(key, action, { result, undone, gone, plain_warnings: warnings = [] }, options) {
  const text = gone ? undefined : options.done?.(result);
  if (undone) say(key, { tone: 'warning', text: `${action.what} counted, and has since been undone.` });
  else if (text) say(key, { tone: 'landed', text });
  else unsay(key);

  for (const { text, remedies } of warnings.filter((warning) => !action.seen.includes(warning.text))) {
    const about = remedies?.[0].label ?? text; // so that one which comes with every action is up only once
    const controls = remedyButtons(remedies, (remedy, values) => {
      unsay(about);
      return follow(remedy, values, action, options);
    });
    say(about, { tone: 'warning', text, controls });
  }
  if (!gone) options.after?.(result);
}

/**
 * follow sends a remedy: another action, or the same one with some keys changed.
 * @param {Remedy} remedy
 * @param {Body} values
 * @param {Pending} action
 * @param {Options<unknown>} options
 */
function follow(remedy, values, action, options) {
  if (remedy.kind !== 'retry') return sendRemedy(remedy, values);
  const { without = [] } = remedy;
  const rest = Object.entries(action.body).filter(([key]) => !without.includes(key));
  return begin(action.name, { ...Object.fromEntries(rest), ...values }, options);
}

/**
 * sendRemedy sends one that is an action of its own.
 * @type {(remedy: Remedy, values: Body, after?: () => void) => Promise<Fate<unknown>>}
 */
export const sendRemedy = ({ label, route: name }, values, after) =>
  begin(name, values, { what: label, done: (result) => newsOf(/** @type {Told} */ (result)) || `Done: ${label}`, after });

/**
 * offerAgain is for an action that was on its way when the page was last closed.
 * It may be old, so it is sent only if someone says so.
 * @param {string} key
 * @param {Pending} action
 */
async function offerAgain(key, { name, body, what }) {
  if (await askToResend(key, `${what}: not known whether it counted. Sent again, it will count once.`)) {
    begin(name, body, { what, done: () => `${what} has counted.` });
    return;
  }
  forget(key);
  unsay(key);
}

for (const [key, action] of Object.entries(unsettled.get())) offerAgain(key, action);

/**
 * attempt runs something that asks the club a question, and says why if that fails.
 * @param {() => Promise<unknown>} work
 */
export async function attempt(work) {
  try {
    await work();
  } catch (trouble) {
    if (!(trouble instanceof Trouble)) throw trouble;
    say('question', { tone: 'refused', text: trouble.message });
  }
}

/**
 * preview asks what an action would change, where its request has a dry_run of its own. It throws a Trouble.
 * @template {'table/result' | 'dispute/rule' | 'tournament/undo' | 'league/set' | 'league/close'} Name
 * @param {Name} name
 * @param {Actions[Name]['request']} body
 */
export async function preview(name, body) {
  const { result, grids = [] } = await tryOut(body, (tried) => postPreview(name, tried));
  return { result: /** @type {Actions[Name]['answer']} */ (result), grids };
}
