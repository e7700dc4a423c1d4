// Aims a tap at what a function finds. It returns the point to tap, or nothing if that is missing or covered.
// After the tap, window.finger.outcome says what came of it.
(find) => {
  /** Longer than the two taps of a double tap are apart, in milliseconds. */
  const PAUSE = 1000;

  const control = find();
  if (!control) return [];
  control.scrollIntoView({ block: 'nearest' });
  const box = control.getBoundingClientRect();
  const point = [box.x + box.width / 2, box.y + box.height / 2];
  if (!control.contains(document.elementFromPoint(...point))) return [];

  window.finger ??= { paused: 0 };
  const finger = window.finger;
  finger.outcome = 'missed';
  removeEventListener('click', finger.judge, true);
  finger.judge = (click) => {
    // The page may have been drawn again, and a tap on something else is held back.
    if (!find()?.contains(click.target)) {
      click.preventDefault();
      click.stopPropagation();
      return;
    }
    // Where the page takes a tap for the second of a double tap, a person pauses. The test only dates its later taps as if it had.
    Object.defineProperty(click, 'timeStamp', { value: click.timeStamp + finger.paused });
    finger.outcome = 'ignored';
    finger.paused += PAUSE;
    const arrive = (arrived) => {
      if (arrived !== click) return;
      finger.outcome = 'taken';
      finger.paused -= PAUSE;
    };
    click.target.addEventListener('click', arrive, { once: true });
  };
  addEventListener('click', finger.judge, { capture: true, once: true });
  return point;
};
