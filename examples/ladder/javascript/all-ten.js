// Beats every rung: each idea becomes an expert that predicts their throw, and we trust whoever has been right lately.
const BEATER = { rock: 'paper', paper: 'scissors', scissors: 'rock', lizard: 'rock', spock: 'paper' };

const followers = {};
const sequels = {};
const ourAnswers = {};
let guesses = [];
let trust = [];

function learn(mine, theirs) {
  const [round, thrown] = [`${mine.at(-2)} ${theirs.at(-2)}`, theirs.at(-1)];
  followers[`${round} ${thrown}`] = (followers[`${round} ${thrown}`] ?? 0) + 1;
  sequels[theirs.slice(-4, -1).join()] = thrown;
  ourAnswers[round] = mine.at(-1);
  trust = guesses.map((guess, expert) => 0.85 * (trust[expert] ?? 0) + (guess === thrown ? 1 : 0));
}

function guess(mine, theirs, gestures) {
  const round = `${mine.at(-1)} ${theirs.at(-1)}`;
  const likeliest = (count) => gestures.reduce((a, b) => (count(b) > count(a) ? b : a));
  guesses = [
    likeliest((gesture) => theirs.slice(-7).filter((each) => each === gesture).length),
    likeliest((gesture) => followers[`${round} ${gesture}`] ?? 0),
    sequels[theirs.slice(-3).join()] ?? 'rock',
    BEATER[ourAnswers[round] ?? 'rock'],
  ];
  for (const throws of [mine, theirs]) {
    for (let back = 1; back <= 5; back++) {
      const start = gestures.indexOf(throws.at(-back));
      for (let places = 0; places < gestures.length; places++) {
        guesses.push(gestures[(start + places) % gestures.length]);
      }
    }
  }
}

export function play(mine, theirs, gestures) {
  if (theirs.length < 5) return 'paper';
  learn(mine, theirs);
  guess(mine, theirs, gestures);
  const best = trust.length > 0 ? trust.indexOf(Math.max(...trust)) : 0;
  return BEATER[guesses[best]];
}
