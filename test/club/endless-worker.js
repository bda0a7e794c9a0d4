// Stands in for the replay of a game that is too costly: it never ends, and may take all the memory that it can.
export default function replay({ moves }) {
  const kept = [];
  for (;;) if (moves === 'all memory') kept.push(Array(100_000).fill(0));
}
