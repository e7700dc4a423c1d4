// Files that are chosen, and files that are saved.

import { attempt } from './act.js';
import { ask, Trouble, UNFORESEEN } from './club.js';

/**
 * base64 returns a file as a request carries it, or throws a Trouble.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '');
    reader.onerror = () => reject(new Trouble(UNFORESEEN, 'The file cannot be read, or has changed. Choose it again.'));
    reader.readAsDataURL(file);
  });
}

/**
 * fileIn returns what was chosen in a form's field called "file", as base64 does.
 * @param {Record<string, unknown>} typed
 */
export const fileIn = (typed) => base64(/** @type {File} */ (typed.file));

/**
 * save hands the browser a download.
 * @param {string} name
 * @param {BlobPart[]} parts
 */
export function save(name, parts) {
  const href = URL.createObjectURL(new Blob(parts));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * saveEvidence downloads the file that proves a hand.
 * @param {string} id
 */
export function saveEvidence(id) {
  return attempt(async () => {
    const encoded = (await ask('hand/evidence', { id })) ?? '';
    save(`${id.replaceAll('/', ' ')}.json`, [Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0))]);
  });
}
