// The tray says how each action stands, for as long as that is so.

import { byID, draw } from '../lib/dom.js';
import { kept } from '../lib/storage.js';
import { compact } from './button.js';
import { notice } from './notice.js';

/**
 * @import { Content } from '../lib/dom.js'
 * @import { Look } from './notice.js'
 * @typedef {'sending' | 'landed' | 'refused' | 'unknown' | 'warning'} Tone
 * @typedef {object} Note
 * @property {Tone} tone
 * @property {string} text
 * @property {Content} [controls]
 * @typedef {Note & {since: number}} Said
 */

/** An action that lands sooner than this, in milliseconds, is never said to be on its way. */
const SLOW = 700;

/** @type {Record<Tone, Look>} */
const LOOKS = { sending: 'caution', landed: 'good', refused: 'alarm', unknown: 'caution', warning: 'caution' };

const tray = byID('tray');

/** @type {Map<string, Said>} */
const notes = new Map();

/** @param {Note} note */
const timeToRead = ({ text }) => 2500 + 50 * text.length;

/**
 * say puts up a note, in place of any with the same key.
 * @param {string} key
 * @param {Note} note
 */
export function say(key, note) {
  const said = { ...note, since: performance.now() };
  notes.set(key, said);
  drawTray();
  if (note.tone === 'sending') setTimeout(drawTray, SLOW + 1);
  if (note.tone === 'landed') setTimeout(() => notes.get(key) === said && unsay(key), timeToRead(note));
}

/** @param {string} key */
export function unsay(key) {
  notes.delete(key);
  drawTray();
}

/** @param {(note: Said) => boolean} isOver */
function clear(isOver) {
  for (const [key, note] of notes) {
    if (isOver(note)) notes.delete(key);
  }
  drawTray();
}

/** clearSettled takes down what the last action came to, now that there is another. A warning stays. */
export const clearSettled = () => clear(({ tone }) => tone === 'landed' || tone === 'refused');

/** clearTray is for a page that has nothing more to show. */
export const clearTray = () => clear(() => true);

/** clearRefusals is for when what was refused has been given up, as by closing its form. */
export const clearRefusals = () => clear(({ tone }) => tone === 'refused');

/**
 * clearOvertaken is for when the club has changed. A refusal was about how things stood before, so it goes once it has been read.
 * One that has a way out to offer, or that is about a form that is still open, stays.
 */
export function clearOvertaken() {
  if (tray.parentNode !== document.body) return;
  const now = performance.now();
  clear((note) => note.tone === 'refused' && !offersAnything(note) && now - note.since > timeToRead(note));
}

/** @param {Note} note */
const offersAnything = ({ controls }) => [controls].flat().some(Boolean);

/** @param {[string, Said]} entry */
function drawNote([key, { tone, text, controls }]) {
  const passing = tone === 'sending' || tone === 'landed';
  const dismissible = tone === 'refused' || tone === 'warning';
  const tools = !passing && [controls, dismissible && compact('OK', () => unsay(key))];
  return notice(text, tools, { key, look: LOOKS[tone], class: tone, role: passing ? 'status' : 'alert' });
}

/** drawTray also moves the tray into the dialog that is on top, since nothing outside one can be tapped. */
export function drawTray() {
  const home = [...document.querySelectorAll('.dialog[open]')].at(-1) ?? document.body;
  if (tray.parentNode !== home) home.append(tray);
  const due = [...notes].filter(([, { tone, since }]) => tone !== 'sending' || performance.now() - since >= SLOW);
  draw(tray, due.map(drawNote));
}

/** It is kept for the whole site, since the next page may have another link, and may hand on to a third. */
const carried = kept('carried', '', '/');

/** @param {string} text */
export const sayOnNextPage = (text) => carried.set(text);

const SEEN_AFTER = 3000;

if (carried.get()) {
  say('carried', { tone: 'warning', text: carried.get() });
  setTimeout(() => carried.set(null), SEEN_AFTER);
}

/** A refusal's way out would send again what was refused, so it is withdrawn once anything else has been typed. */
function withdrawOffers() {
  const offering = [...notes.values()].filter((note) => note.tone === 'refused' && offersAnything(note));
  for (const note of offering) note.controls = undefined;
  if (offering.length > 0) drawTray();
}

addEventListener('input', withdrawOffers);
