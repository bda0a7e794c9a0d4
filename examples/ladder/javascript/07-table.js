// Beats the clerk: it has a secret answer to each kind of round, so keep a table of what followed each.
const BEATER = { rock: 'paper', paper: 'scissors', scissors: 'rock', lizard: 'rock', spock: 'paper' };

const followers = {};

function followersOf(own, other) {
  followers[`${own} ${other}`] ??= { rock: 0, paper: 0, scissors: 0, lizard: 0, spock: 0 };
  return followers[`${own} ${other}`];
}

export function play(mine, theirs, gestures) {
  if (theirs.length < 2) return 'paper';
  followersOf(mine.at(-2), theirs.at(-2))[theirs.at(-1)]++;
  const counts = followersOf(mine.at(-1), theirs.at(-1));
  return BEATER[gestures.reduce((a, b) => (counts[b] > counts[a] ? b : a))];
}
