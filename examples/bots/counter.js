// Counts the opponent's throws and beats the commonest. Try it: rpz rps arena counter.js
import { createInterface } from 'node:readline';

const BEATEN_BY = { rock: 'paper', paper: 'scissors', scissors: 'rock', lizard: 'rock', spock: 'paper' };

let counts = new Map();

for await (const line of createInterface({ input: process.stdin })) {
  const [command, gesture] = line.split(' ');
  if (command === 'new') {
    counts = new Map([['rock', 0]]);
  } else if (command === 'move') {
    const [commonest] = [...counts].reduce((a, b) => (b[1] > a[1] ? b : a));
    console.log(BEATEN_BY[commonest]);
  } else if (command === 'saw') {
    counts.set(gesture, (counts.get(gesture) ?? 0) + 1);
  } else if (command === 'quit') {
    process.exit();
  }
}
