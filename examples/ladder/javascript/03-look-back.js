// Beats the parrot: it is about to throw what we threw last.
const BEATER = { rock: 'paper', paper: 'scissors', scissors: 'rock', lizard: 'rock', spock: 'paper' };

export function play(mine) {
  return mine.length > 0 ? BEATER[mine.at(-1)] : 'paper';
}
