// Checking the club's record, a receipt, or a hand's evidence.

import { matter } from '../director/page.js';
import { attempt } from '../lib/act.js';
import { ask, askWithFile, call, route } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { fileIn, save } from '../lib/files.js';
import { handName, whereabouts } from '../lib/hands.js';
import { and, count, dotted, signed } from '../lib/words.js';
import { button, quiet } from '../parts/button.js';
import { dialog } from '../parts/dialog.js';
import { field, form } from '../parts/form.js';
import { alarm, notice } from '../parts/notice.js';
import { RECEIPT_FIELD, receiptVerdict } from '../parts/receipt.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Proof, Verified } from '../lib/types.d.ts'
 * @import { Typed } from '../parts/form.js'
 */

/** A check reads every event that the club has. */
const PATIENCE = 10 * 60_000;

/** @param {string} [receipt] */
const askForProof = (receipt) => /** @type {Promise<Proof>} */ (call(route('log/verify', { receipt }), {}, PATIENCE));

export const checks = () => [
  matter(
    'The whole record',
    h('p', 'Make sure that nothing in it is missing or changed. A copy of its events is for reading, and is not a backup.'),
    button('Check the record', checkRecord),
    quiet('Save its events', saveEvents),
  ),
  matter(
    'A receipt',
    h('p', 'Each hand and each night ends with a receipt. If someone noted one, it shows whether that result still stands.'),
    button('Check a receipt…', checkReceipt),
  ),
  matter(
    'An evidence file',
    h('p', 'It holds one hand, from this club or any other, and can be saved from the hands of a night.'),
    button('Check an evidence file…', checkEvidence),
  ),
];

/** @param {Content} found */
const passed = (found) => notice(found, null, { look: 'good', class: 'passed' });

/**
 * verdictOf draws what a check comes to.
 * @param {Promise<Content>} check which throws a Trouble if it fails
 */
const verdictOf = (check) => check.catch((trouble) => alarm(trouble.message, null, { class: 'failed' }));

/**
 * checking opens a form that shows its verdict, for as long as what was checked stays in it.
 * @param {string} title
 * @param {Content} fields
 * @param {(typed: Typed) => Promise<Content>} check throws a Trouble if it fails
 */
function checking(title, fields, check) {
  /** @type {Content} */
  let verdict;
  const forget = () => {
    verdict = undefined;
  };

  /** @param {Typed} typed */
  async function submit(typed) {
    verdict = h('p.small', 'Checking…');
    opened.redraw();
    verdict = await verdictOf(check(typed));
  }
  const opened = form(title, () => [h('.fields', { oninput: forget }, fields), h('div', { role: 'status' }, verdict)], 'Check', submit);
}

function checkReceipt() {
  checking('Check a receipt', field('The receipt, as it was noted', 'receipt', { ...RECEIPT_FIELD, required: true }), verifyLog);
}

async function checkRecord() {
  /** @type {Content} */
  let verdict = h('p.small', 'Checking all of it, and the automatic backup too…');
  const opened = dialog('The whole record', () => h('div', { role: 'status' }, verdict));
  verdict = await verdictOf(verifyLog({}));
  opened.redraw();
}

/** @param {Typed} typed */
async function verifyLog({ receipt }) {
  const proof = await askForProof(receipt);
  const { fault, mended, file } = proof.auto_backup ?? {};
  const whole = [
    h('p', `The record is whole: ${count(proof.events, 'event')}, with ${count(proof.hands, 'hand')}.`),
    proof.rebuilt && h('p', 'The tables did not agree with the record, and have been made again from it.'),
    fault && h('p', `The automatic backup cannot be relied on: ${fault}.`),
    mended && h('p', `The automatic backup ${file} was damaged, and has been written again. If that happens again, use another disk.`),
  ];
  return h('.stack', proof.noted && receiptVerdict(proof.noted), passed(whole));
}

function checkEvidence() {
  const fields = [
    field('The evidence file', 'file', { type: 'file', required: true }),
    field('The receipt that was noted at the table, if any', 'receipt', RECEIPT_FIELD),
  ];
  checking('Check an evidence file', fields, async (typed) =>
    passed(findings(await askWithFile('hand/verify', { file: await fileIn(typed), receipt: typed.receipt }))),
  );
}

/** @param {Verified} verified */
function findings({ hand, checked, proved, replay, rulings }) {
  const scores = replay.seats.map(({ player, score }) => `${player} ${replay.stake ? signed(score) : score}`);
  const proof =
    proved === 'unchanged'
      ? 'It matches the receipt that was noted, so it has not been changed since the hand ended.'
      : 'That shows only that the file agrees with itself, since a forger could have redone it all. Give the receipt to be sure.';
  return [
    h('p', h('b', `${whereabouts(hand).night}, ${handName(hand)}: the ${and(checked)} all check.`)),
    h('p', proof),
    h('p.small', dotted(replay.title, ...scores)),
    replay.seed_hash && h('p.small', 'The table should have been shown the seed’s hash ', h('code', replay.seed_hash), '.'),
    rulings?.map((ruling) => h('p', `Outside the receipt, and not checked: ${ruling}`)),
  ];
}

function saveEvents() {
  return attempt(async () => {
    const parts = [];
    for (let after = 0, more = true; more; ) {
      const page = await ask('log/export', { after });
      const { entries } = page;
      parts.push(entries.map((entry) => `${JSON.stringify(entry)}\n`).join(''));
      after = entries.at(-1)?.seq ?? after;
      more = page.more;
    }
    save('club.jsonl', parts);
  });
}
