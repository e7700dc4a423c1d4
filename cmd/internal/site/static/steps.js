// Steps through a hand. The page can be read without it, and holds every cell that it swaps in.
// It is no module, since a browser loads none from a disk.

makeAllSteppable();
addEventListener('beforeprint', () => {
  for (const last of document.querySelectorAll('.steps > li:last-child')) last.dispatchEvent(new Event('click'));
});

function makeAllSteppable() {
  for (const hand of document.querySelectorAll('.hand')) makeSteppable(hand);
}

/** @param {Element} hand */
function makeSteppable(hand) {
  const steps = [...hand.querySelectorAll('.steps > li')];
  const cells = [...hand.querySelectorAll('.felt [data-cell]')];
  const stepper = /** @type {HTMLElement} */ (hand.querySelector('.stepper'));
  const slider = /** @type {HTMLInputElement} */ (stepper.querySelector('input'));
  const caption = /** @type {HTMLElement} */ (hand.querySelector('.caption'));
  const [back, forward] = stepper.querySelectorAll('button');
  const last = steps.length - 1;

  /** @param {number} wanted */
  function show(wanted) {
    const move = Math.min(Math.max(wanted, 0), last);
    for (const step of steps.slice(0, move + 1)) {
      for (const changed of step.querySelector('template')?.content.children ?? []) {
        cells[Number(changed.getAttribute('data-cell'))].replaceChildren(...changed.cloneNode(true).childNodes);
      }
    }
    for (const [at, step] of steps.entries()) step.setAttribute('aria-current', at === move ? 'step' : 'false');
    caption.replaceChildren(...[...steps[move].querySelectorAll('p')].map((line) => line.cloneNode(true)));
    slider.valueAsNumber = move;
    back.disabled = move === 0;
    forward.disabled = move === last;
  }

  slider.max = String(last);
  slider.addEventListener('input', () => show(slider.valueAsNumber));
  back.addEventListener('click', () => show(slider.valueAsNumber - 1));
  forward.addEventListener('click', () => show(slider.valueAsNumber + 1));
  for (const [at, step] of steps.entries()) step.addEventListener('click', () => show(at));
  stepper.hidden = false;
  show(0);
}
