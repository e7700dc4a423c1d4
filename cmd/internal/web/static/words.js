// How numbers, times and lists read.

export const count = (n, noun) => `${n} ${noun}${n === 1 ? '' : 's'}`;

export const signed = n => (n > 0 ? `+${n}` : n < 0 ? `−${-n}` : '0');

export const points = n => String(Math.round(n * 100) / 100).replace('-', '−');

export const capital = text => text[0].toUpperCase() + text.slice(1);

export const brief = ({ columns }) => columns.filter(column => column.brief).sort((a, b) => a.brief - b.brief);

export const money = n => n.toFixed(2);

export const and = items => (items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join(''));

export const ordinal = n => n + ((n % 100 < 11 || n % 100 > 13 ? ['st', 'nd', 'rd'][(n % 10) - 1] : '') || 'th');

// The log's times are the club's own, so they are read off and not converted.
export const timeOf = time => time.slice(11, 19);

export const byName = new Intl.Collator(undefined, { numeric: true }).compare;

export function face(ms) {
  const seconds = Math.max(Math.ceil(ms / 1000), 0);
  const two = n => String(Math.floor(n)).padStart(2, '0');
  const minutes = seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two((seconds / 60) % 60)}`;
  return `${minutes}:${two(seconds % 60)}`;
}

// stage says how far a tournament has got.
export function stage(night) {
  if (night.state !== 'running') return { registering: 'Registration', finished: 'Finished', cancelled: 'Cancelled' }[night.state];
  return (night.outline ?? night).stage;
}
