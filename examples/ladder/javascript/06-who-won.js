// Beats the sulker: it keeps a gesture that won, drops one that lost, and after a draw goes one back in the list.
const BEATER = { rock: 'paper', paper: 'scissors', scissors: 'rock', lizard: 'rock', spock: 'paper' };
const VICTIMS = {
  rock: ['scissors', 'lizard'],
  paper: ['rock', 'spock'],
  scissors: ['paper', 'lizard'],
  lizard: ['paper', 'spock'],
  spock: ['rock', 'scissors'],
};

export function play(mine, theirs, gestures) {
  if (theirs.length === 0) return 'paper';
  const last = theirs.at(-1);
  if (VICTIMS[last].includes(mine.at(-1))) return BEATER[last];
  if (mine.at(-1) === last) return BEATER[gestures.at(gestures.indexOf(last) - 1)];
  // It lost, so it won't throw that again, and what that would beat is safe.
  return VICTIMS[last][0];
}
