// Undoes DEFLATE, as RFC 1951 gives it. A browser's own DecompressionStream would leave out every phone before iOS 16.4.

/** @typedef {{ counts: number[], symbols: number[] }} Code how many codes have each length, and their symbols in order */

/** @param {Uint8Array} packed */
// biome-ignore lint/correctness/noUnusedVariables: bundle.js calls it, and the two are served as one script
function inflate(packed) {
  const endOfBlock = 256;
  /** @type {number[]} */
  const bytes = [];
  let position = 0; // in bits

  /** @param {number} count */
  function readBits(count) {
    if (position + count > packed.length * 8) throw new Error('The bundle has been cut short.');
    let value = 0;
    for (let bit = 0; bit < count; bit++, position++) value |= ((packed[position >> 3] >> (position & 7)) & 1) << bit;
    return value;
  }

  /** @param {Code} code */
  function readSymbol({ counts, symbols }) {
    let offset = 0; // from the first code of this length
    let passed = 0;
    for (let length = 1; length < counts.length; length++) {
      offset = offset * 2 + readBits(1);
      if (offset < counts[length]) return symbols[passed + offset];
      offset -= counts[length];
      passed += counts[length];
    }
    throw new Error('The bundle is damaged.');
  }

  /**
   * Reads a length or a distance, less the smallest. Each run of symbols has one more extra bit than the run before.
   * @param {number} symbol
   * @param {number} run
   */
  function readSize(symbol, run) {
    const extra = Math.floor(symbol / run) - 1;
    return extra < 1 ? symbol : ((run + (symbol % run)) << extra) + readBits(extra);
  }

  function readCodes() {
    const literals = readBits(5) + 257;
    const distances = readBits(5) + 1;
    const order = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
    const ofLengths = order.map(() => 0);
    for (const symbol of order.slice(0, readBits(4) + 4)) ofLengths[symbol] = readBits(3);
    const code = codeOf(ofLengths);
    /** @type {number[]} */
    const lengths = [];
    while (lengths.length < literals + distances) {
      const symbol = readSymbol(code);
      if (symbol === 16) lengths.push(...repeated(lengths[lengths.length - 1], 3 + readBits(2)));
      else if (symbol === 17) lengths.push(...repeated(0, 3 + readBits(3)));
      else if (symbol === 18) lengths.push(...repeated(0, 11 + readBits(7)));
      else lengths.push(symbol);
    }
    return [codeOf(lengths.slice(0, literals)), codeOf(lengths.slice(literals))];
  }

  /** @param {Code[]} codes */
  function readCoded([literals, distances]) {
    for (let symbol = readSymbol(literals); symbol !== endOfBlock; symbol = readSymbol(literals)) {
      if (symbol < endOfBlock) {
        bytes.push(symbol);
        continue;
      }
      const length = symbol === 285 ? 258 : 3 + readSize(symbol - 257, 4);
      const distance = 1 + readSize(readSymbol(distances), 2);
      for (let left = length; left > 0; left--) bytes.push(bytes[bytes.length - distance]);
    }
  }

  function readStored() {
    position = Math.ceil(position / 8) * 8;
    const length = readBits(16);
    readBits(16); // the same again, inverted
    for (let left = length; left > 0; left--) bytes.push(readBits(8));
  }

  for (let last = 0; !last; ) {
    last = readBits(1);
    const kind = readBits(2);
    if (kind === 0) readStored();
    else readCoded(kind === 1 ? fixedCodes() : readCodes());
  }
  return Uint8Array.from(bytes);
}

function fixedCodes() {
  const literals = [...repeated(8, 144), ...repeated(9, 112), ...repeated(7, 24), ...repeated(8, 8)];
  return [codeOf(literals), codeOf(repeated(5, 30))];
}

/**
 * @param {number[]} lengths of each symbol's code, or 0 for a symbol that has none
 * @returns {Code}
 */
function codeOf(lengths) {
  const counts = repeated(0, 16);
  for (const length of lengths) counts[length]++;
  const used = [...lengths.keys()].filter((symbol) => lengths[symbol] > 0);
  return { counts, symbols: used.sort((a, b) => lengths[a] - lengths[b]) };
}

/**
 * @param {number} value
 * @param {number} times
 * @returns {number[]}
 */
function repeated(value, times) {
  return Array(times).fill(value);
}
