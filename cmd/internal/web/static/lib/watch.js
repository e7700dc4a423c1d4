// Watching a live route. A stream that is lost or refused says so, and is tried again for as long as the page is open.

import { compact, link } from '../parts/button.js';
import { clearOvertaken } from '../parts/tray.js';
import { ask, asked, route, Trouble, troubleOf, UNREACHABLE, wait } from './club.js';
import { byID, draw, h, redraw } from './dom.js';
import { share } from './tabs.js';
import { reloadIfUpgraded } from './upgrade.js';
import { useCurrency } from './words.js';
import './taps.js';

/**
 * @import { Content } from './dom.js'
 * @import { Game, LiveRoute, Questions } from './types.d.ts'
 * @typedef {object} Options
 * @property {boolean} [whenHidden] it stays open behind other tabs
 * @property {boolean} [lasting] it does not give way to newer tabs
 * @property {boolean} [inDialog] it is watched beside the page's own route, which keeps the clocks and reports on the line
 */

// The server beats every five seconds, so a line that is silent for longer is dead.
const SILENCE = 12_000;
const RETRY = 500;
const RETRY_REFUSED = 3000;

/** The refusals that say that there is nothing to show, and not just nothing now. */
const FINAL = ['not-found', 'forbidden', 'invalid'];

let arrived = 0;

/** What stops each watch that is open. @type {Set<() => void>} */
const watches = new Set();

/** stopWatching is for a page that knows that the club has gone. */
export function stopWatching() {
  for (const stop of watches) stop();
}

/**
 * left counts down from a time that came with the latest view.
 * @param {number} [ms]
 */
export const left = (ms = 0) => Math.max(ms - (Date.now() - arrived), 0);

/** @param {Content} [content] what is wrong with the line, if anything */
const showLine = (content) => draw(byID('line'), content ? [content] : []);

/**
 * watch calls show with each view of a live route, or with the Trouble if there is none
 * to be had. It returns a function that stops it.
 * @template {LiveRoute} Name
 * @param {Name} name
 * @param {Questions[Name]['request']} query
 * @param {(view: Questions[Name]['answer'] | Trouble) => void} show
 * @param {Options} [options]
 */
export function watch(name, query, show, { whenHidden = false, lasting = false, inDialog = false } = {}) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;
  let openings = 0;
  const place = share(lasting, giveWay);

  /** @param {Content} [content] what is wrong with the line, if anything */
  function report(content) {
    if (!inDialog) showLine(content);
  }

  function close() {
    source?.close();
    source = undefined;
    clearTimeout(timer);
  }

  function leave() {
    close();
    place.release();
  }

  /** @param {number} ms */
  function reopenIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(open, ms);
  }

  function expectBeat() {
    clearTimeout(timer);
    timer = setTimeout(() => fail(), SILENCE);
  }

  function open() {
    if (document.hidden && !whenHidden) return leave();
    close();
    place.hold();
    const opened = new EventSource(route(name, query));
    source = opened;
    openings++;
    expectBeat();
    if (openings > 1) opened.addEventListener('open', reloadIfUpgraded);
    opened.addEventListener('beat', expectBeat);
    opened.addEventListener('refused', (event) => fail(troubleOf(JSON.parse(event.data))));
    opened.addEventListener('view', (event) => {
      const view = JSON.parse(event.data);
      if (!inDialog) {
        arrived = Date.now();
        useCurrency(view?.club ?? view ?? {});
      }
      expectBeat();
      report();
      clearOvertaken();
      show(view);
    });
    opened.onerror = async () => {
      opened.close();
      const trouble = await whyRefused(route(name, query));
      if (source === opened) fail(trouble);
    };
  }

  /** @param {Trouble} [trouble] if the club has refused, and is not just out of reach */
  function fail(trouble) {
    close();
    const final = trouble && FINAL.includes(trouble.code);
    if (final) {
      show(trouble);
      reloadIfUpgraded(); // since a newer version may not have this route
    }
    report(!final && `${trouble?.message ?? 'Out of touch with the club.'} Trying again…`);
    reopenIn(trouble ? RETRY_REFUSED : RETRY);
  }

  function giveWay() {
    leave();
    report(['This page is not being kept up to date, since newer ones are open. ', compact('Use this one', open)]);
  }

  // A phone that wakes may hold a line that has died.
  const onVisibility = () => (!document.hidden || !whenHidden) && open();
  document.addEventListener('visibilitychange', onVisibility);
  function stop() {
    leave();
    report();
    document.removeEventListener('visibilitychange', onVisibility);
    watches.delete(stop);
  }
  watches.add(stop);
  open();
  return stop;
}

/**
 * An EventSource does not tell why it failed, so this asks for the same stream, and reads only a refusal.
 * @param {string} url
 */
async function whyRefused(url) {
  const abort = new AbortController();
  try {
    const response = await fetch(url, { headers: { Accept: 'text/event-stream' }, signal: abort.signal });
    return response.ok ? undefined : troubleOf(await response.json());
  } catch {
    return undefined;
  } finally {
    abort.abort();
  }
}

/** @param {Trouble} trouble */
export function deadEnd(trouble) {
  const isOfLostNight = trouble.code === 'not-found' && asked.tournament;
  return h(
    'main.prose',
    h('h1', trouble.message),
    h('p', 'This page keeps trying, in case that changes.'),
    isOfLostNight && h('p', link('Show another night', location.pathname, { class: 'button', target: '_self' })),
  );
}

/**
 * screen draws a live route on the page, and returns a function that draws it again.
 * @template {LiveRoute} Name
 * @param {Name} name
 * @param {Questions[Name]['request']} query
 * @param {(view: Questions[Name]['answer']) => Content} render
 * @param {Options} [options]
 */
export function screen(name, query, render, options) {
  /** @type {Questions[Name]['answer'] | Trouble | undefined} */
  let latest;
  function again() {
    if (latest) redraw(byID('page'), latest instanceof Trouble ? deadEnd(latest) : render(latest));
  }
  /** @param {Questions[Name]['answer'] | Trouble} view */
  function show(view) {
    latest = view;
    again();
  }
  watch(name, query, show, options);
  return again;
}

/**
 * games returns each by its name. It waits for the club if it must, since no page can offer a move without them.
 * @returns {Promise<Record<string, Game>>}
 */
export async function games() {
  for (;;) {
    try {
      return Object.fromEntries((await ask('game/list')).map((game) => [game.name, game]));
    } catch (trouble) {
      const { code, message } = /** @type {Trouble} */ (trouble);
      showLine(`${message} Trying again…`);
      await wait(code === UNREACHABLE ? RETRY : RETRY_REFUSED);
    }
  }
}
