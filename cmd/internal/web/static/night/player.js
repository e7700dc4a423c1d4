// One player of a night, and what the director does for them.

import { rename } from '../director/members.js';
import { go } from '../director/place.js';
import { may } from '../director/rights.js';
import { describeNeeds, needsOf, setNeeds } from '../director/seating.js';
import { act, newsOf } from '../lib/act.js';
import { h } from '../lib/dom.js';
import { showHands } from '../lib/handlist.js';
import { capital, dotted, ordinal } from '../lib/words.js';
import { button, nameButton, quiet } from '../parts/button.js';
import { dialog } from '../parts/dialog.js';
import { choice, field, form, reasonField } from '../parts/form.js';
import { item } from '../parts/menu.js';
import { amendments } from './amend.js';
import { bust, bustTogether } from './bust.js';
import { debtOf, paymentItem } from './cash.js';
import { allows, isIn, isOver, isRunning, isToCome, memberNames, rowOf, spotOf } from './desk.js';
import { disputer } from './disputes.js';
import { enter, mayEnter } from './find.js';
import { showLink } from './links.js';
import { purchases } from './purchases.js';
import { reseatings } from './reseat.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Typed } from '../parts/form.js'
 * @import { Group } from '../parts/menu.js'
 * @import { Desk } from './desk.js'
 */

/**
 * playerButton is a name that opens its player.
 * @type {(desk: Desk, player: string) => Content}
 */
export const playerButton = (desk, player) => nameButton(player, () => showPlayer(desk, player));

/**
 * whereIs says where a player sits, or else how they stand.
 * @type {(desk: Desk, player: string) => string}
 */
export function whereIs({ floor, night }, player) {
  const entry = rowOf(floor, player);
  const spot = spotOf(floor, player);
  if (!entry) return night.no_shows?.includes(player) ? 'A no-show' : 'Not entered';
  if (entry.disqualified) return 'Disqualified';
  if (isToCome(night)) return 'Here';
  if (isOver(night)) return night.state === 'finished' ? `Finished ${ordinal(entry.place)}` : 'Entered';
  if (!isIn(entry)) return `${entry.dropped ? 'Dropped' : 'Out'}, ${ordinal(entry.place)}`;
  if (spot) return `Table ${spot.table.table}, seat ${spot.seat.seat}`;
  return floor.byes.includes(player) ? 'Has a bye' : 'No seat now';
}

/** @type {(desk: Desk, player: string) => void} */
export function showPlayer(desk, player) {
  const seating = describeNeeds(needsOf(desk.view, player));
  dialog(player, ({ close }) => {
    /** @type {(draw: typeof button, group: Group) => Content[]} */
    const offered = (draw, group) =>
      group
        .flatMap((one) => one || [])
        .map(({ label, run }) =>
          draw(label, () => {
            close();
            run?.();
          }),
        );
    /** @type {(title: string, group: Group) => Content} */
    const rare = (title, group) => group.some(Boolean) && h('section.rare', h('h3.eyebrow', title), offered(quiet, group));
    return [
      h('p', dotted(whereIs(desk, player), rowOf(desk.floor, player)?.team, debtOf(desk, player))),
      seating && h('p.small', seating),
      isOutForGood(desk, player) &&
        h('p.small', 'They cannot enter again.', allows(desk.floor, 'change') && ' More › Settings has the limits on late entry.'),
      h('.tools', offered(button, usual(desk, player))),
      h('.pair.wide', rare('Put something right', mending(desk, player)), rare('About them', about(desk, player))),
    ];
  });
}

/** @type {(desk: Desk, player: string) => boolean} */
function isOutForGood(desk, player) {
  const { floor, night } = desk;
  return isRunning(night) && Boolean(night.outline.continuous && rowOf(floor, player)?.out) && !mayEnter(desk, player);
}

/**
 * usual lists what is often done for a player.
 * @type {(desk: Desk, player: string) => Group}
 */
function usual(desk, player) {
  const { floor, tournament } = desk;
  const entry = rowOf(floor, player);
  const back = () => act('room/back', { tournament, player }, { what: `Bringing ${player} back` });
  return [
    spotOf(floor, player)?.seat.away && item('Is back', back),
    mayEnter(desk, player) && item(entry ? 'Enter again' : 'Enter', () => enter(desk, player)),
    allows(entry, 'bust') && item('Out', () => bust(desk, player)),
    ...(entry ? purchases(desk, entry) : []),
    paymentItem(desk, player),
    ...reseatings(desk, player),
    allows(entry, 'drop') && item(isToCome(desk.night) ? 'Is not here' : 'Drop…', () => drop(desk, player)),
  ];
}

/** @type {(desk: Desk, player: string) => Group} */
function mending(desk, player) {
  const entry = rowOf(desk.floor, player);
  if (!entry) return [];
  return [
    allows(entry, 'bust') && item('Out with others…', () => bustTogether(desk, player)),
    allows(entry, 'adjust') && item('Penalty or bonus…', () => adjust(desk, player)),
    ...(isToCome(desk.night) ? [] : amendments(desk, entry)),
    allows(entry, 'replace') && item('Wrong person…', () => replace(desk, player)),
  ];
}

/** @type {(desk: Desk, player: string) => Group} */
function about(desk, player) {
  const { view, floor, night, tournament } = desk;
  const entry = rowOf(floor, player);
  return [
    entry && night.state !== 'cancelled' && may(view, 'GET tournament/links') && item('Their link…', () => showLink(desk, { player })),
    entry &&
      night.round > 0 &&
      item('Their hands…', () => showHands(`${player}’s hands`, { tournament, player: [player] }, disputer(view))),
    may(view, 'POST player/rename') && item('Their record', () => go({ section: 'members', member: player })),
    may(view, 'POST player/set') && item('Seating needs…', () => setNeeds(view, player, needsOf(view, player))),
    may(view, 'POST player/rename') && item('Rename…', () => rename(player)),
  ];
}

/** @type {(desk: Desk, player: string) => unknown} */
function drop({ night, tournament }, player) {
  const sure = { title: `Drop ${player}`, says: h('p', 'They leave the night. If they never played, they are a no-show.'), verb: 'Drop' };
  const asked = isToCome(night) ? {} : { sure, done: newsOf };
  return act('tournament/drop', { tournament, player }, { what: `Dropping ${player}`, ...asked });
}

/** @type {(desk: Desk, player: string) => void} */
function adjust({ night, tournament }, player) {
  const fields = [
    field(`${capital(night.outline.unit)}s, with a minus for a penalty`, 'by', { type: 'number', step: 'any', required: true }),
    reasonField(),
  ];
  form(`Penalty or bonus for ${player}`, fields, 'Give it', ({ by, reason }, after) => {
    const number = Number(by);
    const what = `The ${number < 0 ? 'penalty' : 'bonus'} for ${player}`;
    return act('tournament/adjust', { tournament, amounts: [{ who: player, number }], reason }, { what, done: newsOf, after });
  });
}

/** @type {(desk: Desk, wrong: string) => void} */
function replace({ view, floor, tournament }, wrong) {
  const others = memberNames(view).filter((name) => !rowOf(floor, name));
  const hint = `This is for when someone else played under this name. If ${wrong} is only misspelt, use Rename, or their season’s points will be split.`;
  /** @param {Typed} typed */
  const fields = ({ member }) => [
    h('p', hint),
    choice('Who', 'member', [['', 'Someone new'], ...others]),
    !member && field('Their name', 'guest', { required: true }),
    reasonField(),
  ];
  form(`Give ${wrong}’s entry to someone else`, fields, 'Give them the entry', ({ member, guest, reason }, after) => {
    const request = { tournament, wrong, right: member || guest, new: !member, reason };
    return act('tournament/replace', request, { what: `Replacing ${wrong}`, done: newsOf, after });
  });
}
