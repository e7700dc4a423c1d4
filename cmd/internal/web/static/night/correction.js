// The ruling that corrects a real-card hand's record.

import { ask } from '../lib/club.js';
import { h } from '../lib/dom.js';
import { base64 } from '../lib/files.js';
import { field, words } from '../parts/form.js';
import { keyTo, lacks, movesOf } from './paper.js';

/**
 * @import { Replay, SummaryRow } from '../lib/types.d.ts'
 * @import { Typed } from '../parts/form.js'
 * @import { Row } from './paper.js'
 * @import { Option } from './ruling.js'
 */

/** In the notation, this line ends the heading of a hand that is only a summary. */
const SUMMARY = '\nsummary\n';

const CORRECT = { ruling: 'correct', label: 'Correct its record' };

/** @param {string} record */
const asFile = async (record) => ({ file: await base64(new Blob([record])) });

/** @param {Replay} replay */
const whoIsWho = ({ seats }) => h('p.small', 'Players go by their seats: ', keyTo(seats));

/** @type {(replay: Replay) => Promise<Option>} */
export async function correction(replay) {
  const [{ record }] = await ask('hand/export', { id: [replay.id] });
  const hand = replay.corrected ?? replay;
  if (!record.includes(SUMMARY)) return moveByMove(hand, record);
  const [heading] = record.split(SUMMARY);
  return asASummary(hand, heading, await ask('screen/summary', { id: replay.id }));
}

/**
 * showItsEnd scrolls to the call and the showdown, which are what is most often disputed.
 * @param {HTMLElement} field
 */
const showItsEnd = (field) => requestAnimationFrame(() => field.scrollTo(0, field.scrollHeight));

/** @type {(hand: Replay, record: string) => Option} */
function moveByMove(hand, record) {
  const value = record.replace(/^note .*\n/gm, '');
  const props = { rows: 10, value, class: 'record', spellcheck: 'false', mounted: showItsEnd };
  return {
    ...CORRECT,
    fields: () => [whoIsWho(hand), words('The hand as it was really played', 'record', props)],
    read: (typed) => asFile(typed.record),
  };
}

/**
 * asASummary asks for the hand's row of the score sheet again.
 * @type {(hand: Replay, heading: string, sheet: SummaryRow) => Option}
 */
function asASummary(hand, heading, { verbs, columns: all }) {
  const columns = all.filter(({ key }) => key !== 'stake');
  const recorded = rowAsRecorded(hand);
  const fields = columns.map(({ key, title, hint }) => field(hint ? `${title} (${hint})` : title, `row ${key}`, { value: recorded[key] }));
  /** @param {Typed} typed */
  const rowIn = (typed) => Object.fromEntries(columns.map(({ key }) => [key, typed[`row ${key}`].trim()]));
  /** @param {Typed} typed */
  function fault(typed) {
    const lack = lacks(columns, rowIn(typed));
    return lack && `The hand ${lack}.`;
  }
  return {
    ...CORRECT,
    fields: () => [whoIsWho(hand), h('.pair', { key: 'row' }, fields)],
    fault,
    read: (typed) => asFile(`${heading}${SUMMARY}${movesOf(verbs, rowIn(typed)).join('\n')}\n`),
  };
}

/** @type {(hand: Replay) => Row} */
function rowAsRecorded({ outcome, seats }) {
  const verdict = outcome?.verdict;
  if (!verdict) return Object.fromEntries(seats.map(({ seat, score }) => [seat, String(score)]));
  const { caller: by, called: against, card: rank, deciding = [] } = verdict;
  if (!rank) return { by, against };
  return { by, against, rank, held: deciding.map(({ seat }) => seat).join(' ') || 'none' };
}
