// Beats the profiler: keep the notes that it keeps on us, work out its throw, and beat that.
const BEATER = { rock: 'paper', paper: 'scissors', scissors: 'rock', lizard: 'rock', spock: 'paper' };

const ourAnswers = {};

export function play(mine, theirs) {
  if (mine.length < 2) return 'paper';
  ourAnswers[`${mine.at(-2)} ${theirs.at(-2)}`] = mine.at(-1);
  const itExpects = ourAnswers[`${mine.at(-1)} ${theirs.at(-1)}`] ?? 'rock';
  const itThrows = BEATER[itExpects];
  return BEATER[itThrows];
}
