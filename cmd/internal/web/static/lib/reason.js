// Asking why, when an action turns out to change a result that has been given out.

import { form, reasonField, words } from '../parts/form.js';
import { Trouble } from './club.js';

/**
 * @import { Controls } from '../parts/dialog.js'
 * @import { Content } from './dom.js'
 * @import { Body } from './remedies.js'
 * @import { Remedy, Reply } from './types.d.ts'
 * @typedef {'wanted' | 'required'} Need
 */

/** @param {Remedy[]} [remedies] */
const asksWhy = (remedies = []) =>
  remedies.some(({ kind, needs, values }) => kind === 'retry' && needs?.join() === 'reason' && Object.keys(values ?? {}).length === 0);

/**
 * tryOut makes a dry run, and says whether the action needs a reason that it lacks. One that
 * is refused only for that is tried again with a stand-in, to learn what it would change.
 * @template {Reply<unknown>} Answer
 * @param {Body} body
 * @param {(body: Body) => Promise<Answer>} dryRun
 * @returns {Promise<Answer & {need?: Need}>}
 */
export async function tryOut(body, dryRun) {
  try {
    const reply = await dryRun(body);
    const isWanted = reply.plain_warnings?.some(({ remedies }) => asksWhy(remedies));
    return isWanted ? { ...reply, need: 'wanted' } : reply;
  } catch (trouble) {
    if (!(trouble instanceof Trouble) || body.reason !== undefined || !asksWhy(trouble.remedies)) throw trouble;
    return { ...(await dryRun({ ...body, reason: 'to be given' })), need: 'required' };
  }
}

/**
 * agreeAndSayWhy asks whether to go on, and for the reason. It returns nothing if the action is thought better of.
 * @param {string} title
 * @param {(controls: Pick<Controls, 'close'>) => Content} content
 * @param {string} verb
 * @param {Need} need
 * @returns {Promise<string | undefined>}
 */
export async function agreeAndSayWhy(title, content, verb, need) {
  /** @type {string | undefined} */
  let reason;
  const why = need === 'required' ? reasonField() : words('Reason, if any, which everyone will see', 'reason', { required: false });
  const opened = form(
    title,
    () => [content({ close: () => opened.close() }), why],
    verb,
    (typed, close) => {
      reason = typed.reason;
      close();
    },
  );
  await opened.closed;
  return reason;
}
