// A browser allows a site six connections, and each open stream holds one. With all
// six held every tap would hang, so the older tabs give theirs up.

const MAX_STREAMS = 4;

/** @typedef {{id: number, rank: number}} Stream The higher its rank, the later it gives way. */

/**
 * share has a stream take its place among those of the other tabs.
 * @param {boolean} lasting it gives way only to others that are, as a projector's should
 * @param {() => void} giveWay
 */
export function share(lasting, giveWay) {
  const channel = new BroadcastChannel('streams');
  /** @type {Stream | undefined} */
  let own;
  /** @type {Map<number, Stream>} */
  const heard = new Map();

  // Each answer to a roll call is acted on as it comes, since a busy tab may be slow to give one.
  channel.onmessage = ({ data }) => {
    if (!own) return;
    if (data.rollCall) channel.postMessage({ here: own, answering: data.rollCall });
    if (data.answering === own.id) {
      heard.set(data.here.id, data.here);
      dismissSurplus();
    }
    if (data.surplus?.includes(own.id)) giveWay();
  };

  function dismissSurplus() {
    const others = [...heard.values()].sort((a, b) => b.rank - a.rank);
    channel.postMessage({ surplus: others.slice(MAX_STREAMS - 1).map((stream) => stream.id) });
  }

  return {
    hold() {
      if (own) return;
      own = { id: Math.random(), rank: Date.now() * (lasting ? 2 : 1) };
      heard.clear();
      channel.postMessage({ rollCall: own.id });
    },
    release() {
      own = undefined;
    },
  };
}
