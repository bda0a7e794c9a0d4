// Beats the carousel: it goes backwards through the gestures, so the round's number tells its throw.
const BEATER = { rock: 'paper', paper: 'scissors', scissors: 'rock', lizard: 'rock', spock: 'paper' };

export function play(_mine, theirs, gestures) {
  const coming = gestures.at(-theirs.length % gestures.length);
  return BEATER[coming];
}
