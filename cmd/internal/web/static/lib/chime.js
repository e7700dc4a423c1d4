// A chime. A browser makes no sound until the page has been tapped or typed at.

/** @type {AudioContext | undefined} */
let audio;

function unlock() {
  audio ??= new AudioContext();
  audio.resume();
}

addEventListener('click', unlock);
addEventListener('keydown', unlock);

export const mayChime = () => audio !== undefined;

/**
 * soundWhenSilenced says whether an iPhone plays the chime though its ringer is off. Of the types of audio
 * session, only "playback" does so. That type also pauses the phone's music, so it is given up when not wanted.
 * @param {boolean} wanted
 */
export function soundWhenSilenced(wanted) {
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = wanted ? 'playback' : 'auto';
}

/** @param {number[]} tones in hertz, one after another */
export function chime(tones) {
  // While it is suspended its time stands still, and the chime would sound at the next tap.
  if (audio?.state !== 'running') return;
  for (const [i, frequency] of tones.entries()) {
    const at = audio.currentTime + 0.3 * i;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.4, at).exponentialRampToValueAtTime(0.001, at + 1.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 1.6);
  }
}
