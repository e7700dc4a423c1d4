// The chime, which a browser allows only once the page has been clicked.

/** @type {AudioContext | undefined} */
let audio;
let stage = '';

function allow() {
  audio ??= new AudioContext();
  audio.resume();
}

addEventListener('click', allow);
addEventListener('keydown', allow);

export const mayChime = () => audio !== undefined;

/**
 * chimeAt sounds if the night has moved on to another stage.
 * @param {string} now
 */
export function chimeAt(now) {
  if (audio && stage && stage !== now) chime(audio);
  stage = now;
}

/** @param {AudioContext} audio */
function chime(audio) {
  [660, 880, 1320].forEach((frequency, i) => {
    const at = audio.currentTime + 0.3 * i;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.4, at).exponentialRampToValueAtTime(0.001, at + 1.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 1.6);
  });
}
