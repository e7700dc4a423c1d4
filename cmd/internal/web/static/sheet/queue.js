// Entries wait here, and go to the club one at a time. Each keeps its id, so it counts once, and
// names the mark that the one before it left, so it cannot land on a table that has changed.

import { newID, post } from '../lib/act.js';
import { ask, Trouble, UNFORESEEN, UNREACHABLE, wait } from '../lib/club.js';
import { numberOf } from '../lib/hands.js';
import { kept } from '../lib/storage.js';
import { clearSettled, say } from '../parts/tray.js';

/**
 * @import { Moved, Reply, Undone } from '../lib/types.d.ts'
 * @import { View } from './sheet.js'
 * @import { Draft } from './steps.js'
 * @typedef {object} Entry
 * @property {'card' | 'challenge' | 'ending' | 'summary' | 'back'} kind the last takes back the one before it
 * @property {string} says
 * @property {string[]} lines in the notation
 * @property {number} [hand] the number of the one that it is for
 * @property {string} [seat] whose it is, if that is known
 * @property {string} [card] that it lays on the table
 * @property {Draft[]} [trail] the taps that made it, to go back to if it is refused
 *
 * @typedef {Entry & {id: string, seating: string, time: number, warned: boolean, another?: boolean}} Queued
 *   It is `warned` if the sheet was saying what would happen after its hand.
 *   It is `another` if someone has said that it is not the hand that was entered from somewhere else.
 * @typedef {{entry: Queued, code: string, why: string, behind: Queued[], mending?: boolean}} Stop
 *   A refusal, with what was queued behind it. While it is being mended, the next entry takes its place.
 *
 * @typedef {object} State
 * @property {string} tournament
 * @property {number} table
 * @property {number} after the mark that the first entry follows
 * @property {Queued[]} entries
 * @property {Stop} [stop]
 * @property {Record<string, string>} [laid]
 * @property {number[]} [own] the latest marks that this page's entries have left
 */

const RESEND_AFTER = 1000;

/** How long a table takes to deal again, in milliseconds. */
const DEALS_AGAIN = 30_000;

/** More entries than any hand has. */
const OWN_MARKS_KEPT = 100;

/** @param {View} view */
export const seatingOf = ({ table }) =>
  JSON.stringify([table?.round, table?.table, table?.seats.map(({ seat, player }) => [seat, player])]);

export class Queue {
  #stored = kept('queue', /** @type {State} */ ({ tournament: '', table: 0, after: 0, entries: [] }));
  #redraw;
  #onChange;
  #sending = false;
  /** The last view that the club has sent. @type {View | undefined} */
  #heard;
  /** One that was asked for after an entry, until the club's have caught up with it. @type {View | undefined} */
  #fetched;
  /** The one that the waiting entries come after. It is kept with them. */
  #base = kept('base', /** @type {View | undefined} */ (undefined));
  #shown = this.#base.get();

  /** Whether the last try failed to reach the club. */
  stalled = false;
  /** What was last taken back, until the next entry. */
  tookBack = '';

  /**
   * @param {() => void} redraw
   * @param {(view?: View) => void} onChange is told of a refusal, and with the view of a change from somewhere else
   */
  constructor(redraw, onChange) {
    this.#redraw = redraw;
    this.#onChange = onChange;
  }

  get entries() {
    return this.#stored.get().entries;
  }

  /** The last card that this page has laid for each seat. The club shows one that is face down to nobody. */
  get laid() {
    return this.#stored.get().laid ?? {};
  }

  get stop() {
    return this.#stored.get().stop;
  }

  /** Whether the last thing that the club has at this table came from this page. */
  get enteredLast() {
    const { own = [], after } = this.#stored.get();
    return own.includes(after);
  }

  /**
   * see takes the club's latest view, and returns the one to draw. A view that may already
   * hold a waiting entry is held back, or that entry would be drawn twice.
   * @param {View} heard
   */
  see(heard) {
    if (heard !== this.#heard && heard.version >= (this.#fetched?.version ?? 0)) this.#fetched = undefined;
    this.#heard = heard;
    const latest = this.#fetched ?? heard;
    const { entries, after, table } = this.#stored.get();
    if (!this.#shown || entries.length === 0 || latest.mark === after) this.#shown = latest;
    if (entries.length === 0 && (latest.mark !== after || latest.number !== table)) {
      this.#update({ tournament: latest.tournament, table: latest.number, after: latest.mark, laid: {} });
      this.#onChange(latest);
    }
    this.#send();
    return this.#shown;
  }

  /**
   * follows reports whether the waiting entries come straight after a view. If the table has changed since, they do not.
   * @param {View} view
   */
  follows(view) {
    return view.mark === this.#stored.get().after;
  }

  /** @param {Entry} entry */
  add(entry) {
    const queued = { ...entry, id: newID(), seating: this.#seating, time: Date.now(), warned: !!this.#shown?.table?.after_hand };
    this.tookBack = '';
    clearSettled();
    this.#update({ entries: [...this.entries, queued, ...(this.stop?.behind ?? [])], stop: undefined });
    this.#redraw();
  }

  /** takeBack drops the last entry. The first in line may have landed, so the club has to undo that. */
  takeBack() {
    const last = this.entries.at(-1);
    if (this.entries.length < 2 || !last || last.kind === 'back') {
      this.add({ kind: 'back', says: 'taking back the last entry', lines: [] });
      return;
    }
    this.tookBack = last.says;
    this.#update({ entries: this.entries.slice(0, -1) });
    this.#redraw();
  }

  /**
   * standsAlone reports whether an entry means the same whatever came before it.
   * @param {Queued} entry
   */
  standsAlone(entry) {
    return entry.kind === 'summary' && entry.seating === this.#seating;
  }

  /**
   * resume ends a stop, and sends these of its entries.
   * @param {Queued[]} entries
   */
  resume(entries) {
    this.#update({ entries, stop: undefined });
    this.#redraw();
  }

  /**
   * sendAsNextHand ends a stop whose entry was taken for a hand that had been entered, and is really a later one.
   * @param {Stop} stop
   */
  sendAsNextHand({ entry, behind }) {
    const coming = this.#shown?.table?.hand;
    const renumbered = renumber([entry, ...behind], entry, coming);
    this.resume(renumbered.map((queued) => ({ ...queued, another: true })));
  }

  /** @param {boolean} mending */
  mend(mending) {
    this.#update({ stop: this.stop && { ...this.stop, mending } });
    this.#redraw();
  }

  /**
   * playsOn reports whether the table has dealt again since an entry, knowing of no move or new stake. So it
   * does while the line is cut, and the club must then keep its players and its stake for that hand too.
   * @param {Queued} entry
   */
  #playsOn({ time, warned }) {
    const followed = this.entries.slice(1).some(({ kind }) => kind !== 'back');
    return !warned && (followed || Date.now() - time > DEALS_AGAIN);
  }

  get #seating() {
    return this.#shown ? seatingOf(this.#shown) : '';
  }

  /** @param {Partial<State>} change */
  #update(change) {
    this.#stored.set({ ...this.#stored.get(), ...change });
    this.#base.set(this.entries.length > 0 ? this.#shown : null);
  }

  async #send() {
    if (this.#sending || this.entries.length === 0) return;
    this.#sending = true;
    for (let entry = this.entries.at(0); entry; entry = this.entries.at(0)) {
      const fate = await this.#deliver(entry).catch(asTrouble);
      this.stalled = fate instanceof Trouble && (fate.code === UNREACHABLE || fate.code === 'unsure');
      const stillFirst = this.entries.at(0)?.id === entry.id; // another tab may have sent it
      if (stillFirst && !this.stalled) this.#settle(entry, fate);
      this.#redraw();
      if (this.stalled) await wait(RESEND_AFTER);
    }
    this.stalled = false;
    this.#sending = false;
  }

  /**
   * deliver returns the mark that an entry has left, and how the table stands now.
   * @param {Queued} entry
   */
  async #deliver(entry) {
    const { tournament, table, after } = this.#stored.get();
    const [move, ...then] = entry.lines;
    // Nobody enters one hand twice on the same page, so two alike from here are two hands.
    const another = entry.another || this.enteredLast;
    const request =
      entry.kind === 'back'
        ? { name: 'tournament/undo', body: { tournament, seq: after } }
        : { name: 'table/move', body: { tournament, table, move, then, after, hand: entry.hand, another, plays_on: this.#playsOn(entry) } };
    const reply = /** @type {Reply<Partial<Moved & Undone>>} */ (await post({ id: entry.id, ...request }));
    for (const { text } of reply.plain_warnings ?? []) say(text, { tone: 'warning', text });
    const view = await ask('screen/sheet').catch(() => {
      throw new Trouble(UNREACHABLE, 'It has landed, and will be found to have when it is sent again.');
    });
    // One that has been undone since has no mark, so what follows it is refused.
    const mark = entry.kind === 'back' ? view.mark : (reply.result?.mark ?? -1);
    return { view, mark, undid: reply.result?.plain_undid, landedIn: reply.result?.replay?.id };
  }

  /**
   * @param {Queued} entry
   * @param {Trouble | {view: View, mark: number, undid?: string, landedIn?: string}} fate
   */
  #settle(entry, fate) {
    const behind = this.entries.slice(1);
    if (!(fate instanceof Trouble)) {
      this.#shown = fate.view;
      this.#fetched = fate.view.version > (this.#heard?.version ?? 0) ? fate.view : undefined;
      this.tookBack = fate.undid ?? this.tookBack;
      const { own = [] } = this.#stored.get();
      this.#update({
        entries: renumber(behind, entry, fate.landedIn),
        after: fate.mark,
        laid: laidAfter(this.laid, entry),
        own: entry.kind === 'back' ? own : [...own, fate.mark].slice(-OWN_MARKS_KEPT),
      });
    } else if (entry.kind !== 'back' && behind.at(0)?.kind === 'back' && fate.code !== UNFORESEEN) {
      this.#update({ entries: behind.slice(1) }); // it was to be taken back anyway
    } else {
      // An illegal move's advice is in the notation, which the sheet does not speak.
      const why = fate.code === 'illegal' ? fate.brief : fate.message;
      this.#update({ entries: [], stop: { entry, code: fate.code, why, behind } });
      this.#onChange();
    }
  }
}

/**
 * renumber keeps some entries in step with one whose hand has another number than was
 * foreseen. A hand that is taken back uses up its number, and one that is refused does not.
 * @param {Queued[]} entries
 * @param {Queued} first
 * @param {string | null} [hand] the id of the one that it is really for
 */
function renumber(entries, first, hand) {
  if (!hand || !first.hand) return entries;
  const shift = numberOf(hand) - first.hand;
  return entries.map((entry) => ({ ...entry, hand: entry.hand && entry.hand + shift }));
}

/**
 * @param {Record<string, string>} laid
 * @param {Entry} entry that has landed
 */
function laidAfter(laid, { kind, card, seat }) {
  if (kind !== 'card' || !seat) return {};
  return card ? { ...laid, [seat]: card } : laid;
}

/** @param {unknown} error */
function asTrouble(error) {
  if (error instanceof Trouble) return error;
  throw error;
}
