// Opens the bundle that a page holds, if it holds one. See bundle.go.

/** @typedef {{ hands: Record<string, { title: string, html: string }>, evidence: Record<string, string> }} Bundle */

openBundle();

async function openBundle() {
  const packed = document.getElementById('bundle')?.textContent;
  if (!packed) return;
  const deflated = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const unpacked = new Blob([deflated]).stream().pipeThrough(new DecompressionStream('deflate-raw'));
  /** @type {Bundle} */
  const bundle = await new Response(unpacked).json();
  const shown = document.getElementById('shown');
  if (!shown) {
    offerEvidence(bundle);
    return;
  }
  addEventListener('hashchange', () => {
    showHand(bundle, shown);
    scrollTo(0, 0);
  });
  showHand(bundle, shown);
}

/**
 * Shows the hand that the address names, or with none named the first.
 * @param {Bundle} bundle
 * @param {HTMLElement} shown
 */
function showHand(bundle, shown) {
  const links = [...document.querySelectorAll('.hands > a')];
  const wanted = location.hash || links[0].getAttribute('href') || '';
  for (const link of links) link.setAttribute('aria-current', String(link.getAttribute('href') === wanted));
  const id = wanted.slice(1);
  const missing = { title: 'No such hand', html: '<p>This round has no such hand. Choose one below.</p>' };
  const hand = Object.hasOwn(bundle.hands, id) ? bundle.hands[id] : missing;
  const heading = /** @type {HTMLElement} */ (document.querySelector('h1'));
  document.title = document.title.replace(heading.textContent ?? '', hand.title);
  heading.textContent = hand.title;
  shown.innerHTML = hand.html;
  makeAllSteppable();
  offerEvidence(bundle);
}

/** @param {Bundle} bundle */
function offerEvidence(bundle) {
  const link = document.querySelector('[data-evidence]');
  if (!link) return;
  const evidence = bundle.evidence[link.getAttribute('data-evidence') ?? ''];
  link.setAttribute('href', URL.createObjectURL(new Blob([evidence], { type: 'application/json' })));
}
