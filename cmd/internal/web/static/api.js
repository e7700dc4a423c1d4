// Talking to the club, through the link that the page was opened by.

import { draw, h, page, redrawn, toast } from './dom.js';

export const root = location.pathname.match(/^\/k\/[^/]+/)?.[0] ?? '';

export const asked = Object.fromEntries(new URLSearchParams(location.search));

export function address(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value || value === 0);
  return path + (given.length ? `?${new URLSearchParams(given)}` : '');
}

export const route = (name, query) => address(`${root}/api/${name}`, query);

function refusalOf({ refusal, error }) {
  const words = refusal ? [refusal.rule && `(${refusal.rule})`, refusal.plain_cause, ...(refusal.details ?? []), refusal.plain_advice] : [error];
  return Object.assign(new Error(words.filter(Boolean).join(' ')), { code: refusal?.code, remedies: refusal?.remedies ?? [] });
}

let offer = () => undefined;

// onRemedy has a page offer the remedies of what it sends, as remedy.js does.
export const onRemedy = handler => (offer = handler);

async function call(url, options) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), 8000);
  let response, body;
  try {
    response = await fetch(url, { ...options, signal: abort.signal });
    body = await response.json();
  } catch {
    throw Object.assign(new Error('The club cannot be reached. Try again once the page is back in touch.'), { code: 'unreachable' });
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw refusalOf(body);
  return body;
}

export const ask = (name, query) => call(route(name, query));

export const newID = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

// send is safe to try again, since one id takes effect once.
export async function send(name, body, id = newID()) {
  const options = { method: 'POST', headers: { 'Content-Type': 'application/json', 'Idempotency-Key': id }, body: JSON.stringify(body) };
  for (let tries = 1; ; tries++) {
    try {
      const { result, plain_warnings: warnings = [] } = await call(route(name), options);
      const said = warnings.map(warning => warning.text).join(' ');
      if (said && !offer('Warning', said, warnings.flatMap(warning => warning.remedies ?? []))) toast(said);
      return result;
    } catch (error) {
      const answered = offer('Refused', error.message, error.remedies ?? []);
      const changes = await answered;
      if (changes) return send(name, { ...body, ...changes });
      if (answered) error.message = ''; // it has been read, and may have been put right
      if (error.code !== 'unreachable' || tries === 3) throw error;
      await new Promise(resume => setTimeout(resume, 700));
    }
  }
}

// attempt runs what a tap does, and says why if it is refused.
export const attempt = work => Promise.resolve().then(work).catch(error => toast(error.message));

// The server beats every five seconds, so a line that is silent for longer is dead.
const SILENCE = 12000;

let arrived = 0;

// left counts down from a time that came with the latest view.
export const left = (ms = 0) => ms - (Date.now() - arrived);

// watch calls show with each view of a live route, and returns a function that stops it.
export function watch(name, query, show, { whenHidden = false } = {}) {
  const line = document.getElementById('line');
  let source, heard, stopped;

  const close = () => source?.close();
  const inTouch = is => (line.textContent = is ? '' : 'Out of touch with the club. Trying again…');
  const refused = error => {
    stop();
    draw(page, h('main.prose', h('h1', error.message)));
    show(null);
  };

  function open() {
    close();
    heard = Date.now();
    // A browser allows a site only six connections, so a tab that nobody can see gives its up.
    if (document.hidden && !whenHidden) return;
    source = new EventSource(route(name, query));
    source.addEventListener('beat', () => (heard = Date.now()));
    source.addEventListener('refused', event => judge(refusalOf(JSON.parse(event.data))));
    source.addEventListener('view', event => {
      heard = arrived = Date.now();
      inTouch(true);
      show(JSON.parse(event.data));
    });
    // A stream does not tell why it failed, and asking once does.
    source.onerror = () => (close(), ask(name, query).then(retry, judge));
  }

  function judge(error) {
    ['not-found', 'forbidden', 'invalid', 'conflict'].includes(error.code) ? refused(error) : retry();
  }

  function retry() {
    if (stopped) return;
    inTouch(false);
    heard = Date.now() - SILENCE + 500;
  }

  const watchdog = setInterval(() => {
    if (Date.now() - heard < SILENCE || (document.hidden && !whenHidden)) return;
    inTouch(false);
    open();
  }, 500);

  function stop() {
    stopped = true;
    close();
    inTouch(true);
    clearInterval(watchdog);
    document.removeEventListener('visibilitychange', open);
  }

  document.addEventListener('visibilitychange', open);
  open();
  return stop;
}

// screen draws a live route on the page, and returns a function that draws it
// again. It also does so a few times a second, for the clocks.
export function screen(name, query, render, options) {
  let view;
  const redraw = () => view && redrawn(page, render(view));
  watch(name, query, latest => ((view = latest), redraw()), options);
  setInterval(redraw, 250);
  return redraw;
}

// games waits for the club if it must, since no page can offer a move without them.
export async function games() {
  for (;;) {
    try {
      return Object.fromEntries((await ask('game/list')).map(game => [game.name, game]));
    } catch (error) {
      document.getElementById('line').textContent = error.message;
      await new Promise(resume => setTimeout(resume, 2000));
    }
  }
}
