// The second tap of a double tap must not land on whatever the first has brought up.

/** The longest between the two taps of a double tap, in milliseconds. */
export const DOUBLE_TAP = 500;

/** The same among keys that are tapped briskly, one answer after another, where none may be lost. */
const BOUNCE = 250;

/** @type {{control: Element, says: string, box: DOMRect, time: number} | undefined} */
let last;

/** @param {Element} control */
const wordsOf = (control) => control.getAttribute('aria-label') ?? control.textContent?.replace(/\d+/g, '') ?? '';

/**
 * @param {MouseEvent} tap
 * @param {Element} control
 */
function isStray(tap, control) {
  const longest = control.closest('[data-brisk]') ? BOUNCE : DOUBLE_TAP;
  if (!last || tap.timeStamp - last.time > longest) return false;
  const { left, right, top, bottom } = last.box;
  const samePlace = tap.clientX >= left && tap.clientX <= right && tap.clientY >= top && tap.clientY <= bottom;
  return samePlace && (control !== last.control || wordsOf(control) !== last.says);
}

/** @param {MouseEvent} tap */
function guard(tap) {
  const control = tap.target instanceof Element && tap.target.closest('button, a, summary, label');
  const byKeyboard = tap.detail === 0;
  if (!control || byKeyboard) return;
  if (isStray(tap, control)) {
    tap.preventDefault();
    tap.stopPropagation();
    return;
  }
  last = { control, says: wordsOf(control), box: control.getBoundingClientRect(), time: tap.timeStamp };
}

document.addEventListener('click', guard, { capture: true });
