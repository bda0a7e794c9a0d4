// Beats the jukebox: find where its latest throws came before, and see what came next.
const BEATER = { rock: 'paper', paper: 'scissors', scissors: 'rock', lizard: 'rock', spock: 'paper' };

export function play(_mine, theirs) {
  const latest = theirs.slice(-4);
  for (let end = theirs.length - 1; end > 3; end--) {
    if (latest.every((gesture, index) => gesture === theirs[end - 4 + index])) return BEATER[theirs[end]];
  }
  return 'paper';
}
