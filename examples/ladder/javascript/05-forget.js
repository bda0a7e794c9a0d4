// Beats the weathervane: its favourite changes, so only its latest throws count.
const BEATER = { rock: 'paper', paper: 'scissors', scissors: 'rock', lizard: 'rock', spock: 'paper' };

export function play(_mine, theirs, gestures) {
  const latest = theirs.slice(-7);
  const count = (gesture) => latest.filter((each) => each === gesture).length;
  const favourite = gestures.reduce((a, b) => (count(b) > count(a) ? b : a));
  return BEATER[favourite];
}
