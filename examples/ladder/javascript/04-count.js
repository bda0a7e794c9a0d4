// Beats the gambler: its commonest throw is its favourite.
const BEATER = { rock: 'paper', paper: 'scissors', scissors: 'rock', lizard: 'rock', spock: 'paper' };

const counts = { rock: 0, paper: 0, scissors: 0, lizard: 0, spock: 0 };

export function play(_mine, theirs, gestures) {
  if (theirs.length > 0) counts[theirs.at(-1)]++;
  const favourite = gestures.reduce((a, b) => (counts[b] > counts[a] ? b : a));
  return BEATER[favourite];
}
