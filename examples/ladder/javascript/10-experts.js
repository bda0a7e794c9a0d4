// Beats the chameleon: let many simple guessers predict its throw, and trust the one that has been right lately.
const BEATER = { rock: 'paper', paper: 'scissors', scissors: 'rock', lizard: 'rock', spock: 'paper' };

let guesses = [];
let trust = [];

export function play(mine, theirs, gestures) {
  if (theirs.length < 5) return 'paper';
  trust = guesses.map((guess, guesser) => 0.7 * (trust[guesser] ?? 0) + (guess === theirs.at(-1) ? 1 : 0));
  guesses = [];
  for (const throws of [mine, theirs]) {
    for (let back = 1; back <= 5; back++) {
      const start = gestures.indexOf(throws.at(-back));
      for (let places = 0; places < gestures.length; places++) {
        guesses.push(gestures[(start + places) % gestures.length]);
      }
    }
  }
  const best = trust.length > 0 ? trust.indexOf(Math.max(...trust)) : 0;
  return BEATER[guesses[best]];
}
