// How much of the log the person at this page has seen. Each action says so, and the club
// refuses one that would overwrite what somebody else has done since.

/** What has been on the screen for less than this, in milliseconds, came too late to stop a tap. */
const GLANCE = 1000;

/** The seq of the last view that has been up for long enough. A page that tells of none sends none. */
let shown = 0;

/** The same, as it was when each dialog and menu that is still open was opened. @type {Set<{seq: number}>} */
const held = new Set();

/** The last action to be refused for what had not been seen, and how far that refusal told of the log. */
let told = { key: '', seq: 0 };

/**
 * drawnFrom notes that the page now shows the log up to a seq.
 * @param {number} seq
 */
export function drawnFrom(seq) {
  shown ||= seq;
  setTimeout(() => {
    shown = seq;
  }, GLANCE);
}

const oldest = () => Math.min(shown, ...[...held].map(({ seq }) => seq));

/** hold is for something that covers the page, and is not drawn again from it. It returns a function to call once that has gone. */
export function hold() {
  const holder = { seq: oldest() };
  held.add(holder);
  return () => held.delete(holder);
}

/**
 * seenFor returns the seq that an action is sent with.
 * @param {string} key of the action
 */
export const seenFor = (key) => Math.max(oldest(), told.key === key ? told.seq : 0);

/**
 * toldOf notes that a refusal has said what was missed, so that the action or its form can be sent again knowingly.
 * @param {string} key of the action
 * @param {number} seq
 */
export function toldOf(key, seq) {
  told = { key, seq };
  for (const holder of held) holder.seq = Math.max(holder.seq, seq);
}
