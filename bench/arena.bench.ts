// A class's round robin at the defaults: as sandboxed functions today, and as protocol bots in the first release.
// ARENA_BOTS=10 makes it shorter, and today's share a little larger, since each bot is started about as often.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { RELEASE, releasedCommand } from './release.ts';
import { RPZ, scratchFolder } from './timing.ts';

const BOTS = Number(process.env.ARENA_BOTS ?? 30);

/** What a class writes in its first lessons. `n` tells one student's from another's. */
const IDEAS = [
  {
    py: 'return random.choice(G)',
    js: 'return G[Math.floor(Math.random() * 3)];',
  },
  {
    py: 'return G[(len(mine) // (n + 1)) % 3]',
    js: 'return G[Math.floor(mine.length / (n + 1)) % 3];',
  },
  {
    py: 'return BEATS[theirs[-1]] if theirs else G[n % 3]',
    js: 'return theirs.length ? BEATS[theirs.at(-1)] : G[n % 3];',
  },
  {
    py: 'return BEATS[max(G, key=theirs[-n - 5 :].count)]',
    js: `const recent = theirs.slice(-n - 5);
  const count = (g) => recent.filter((it) => it === g).length;
  return BEATS[G.reduce((a, b) => (count(b) > count(a) ? b : a))];`,
  },
  {
    py: `if len(mine) < 2: return random.choice(G)
    key = (mine[-2], theirs[-1])
    seen[key] = seen.get(key, 0) + 1
    return BEATS[max(G, key=lambda g: seen.get((mine[-1], g), 0))]`,
    js: `if (mine.length < 2) return G[n % 3];
  const key = mine.at(-2) + theirs.at(-1);
  seen[key] = (seen[key] ?? 0) + 1;
  const count = (g) => seen[mine.at(-1) + g] ?? 0;
  return BEATS[G.reduce((a, b) => (count(b) > count(a) ? b : a))];`,
  },
] as const;

const TABLES = {
  py: 'G = ["rock", "paper", "scissors"]\nBEATS = {"rock": "paper", "paper": "scissors", "scissors": "rock"}',
  js: "const G = ['rock', 'paper', 'scissors'];\nconst BEATS = { rock: 'paper', paper: 'scissors', scissors: 'rock' };",
};
const AS_FUNCTION = {
  py: (body: string, n: number) =>
    `import random\n${TABLES.py}\nn, seen = ${n}, {}\ndef play(mine, theirs):\n    ${body}\n`,
  js: (body: string, n: number) =>
    `${TABLES.js}\nlet n = ${n}, seen = {};\nfunction play(mine, theirs) {\n  ${body}\n}\n`,
};
const READING_LOOP = {
  py: `import sys
for line in sys.stdin:
    command, *words = line.split()
    if command == "new": mine, theirs, seen = [], [], {}
    elif command == "saw": theirs.append(words[0])
    elif command == "move":
        mine.append(play(mine, theirs))
        print(mine[-1] + "\\n", end="", flush=True)
`,
  js: `let mine, theirs;
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const [command, word] = line.split(' ');
  if (command === 'new') [mine, theirs, seen] = [[], [], {}];
  else if (command === 'saw') theirs.push(word);
  else if (command === 'move') console.log(mine[mine.push(play(mine, theirs)) - 1]);
});
`,
};

const folder = scratchFolder();
for (const style of ['functions', 'programs']) {
  mkdirSync(join(folder, style));
  for (let n = 0; n < BOTS; n++) {
    const language = n % 2 === 0 ? 'py' : 'js';
    const source = AS_FUNCTION[language](IDEAS[n % IDEAS.length]?.[language] ?? '', n);
    writeFileSync(
      join(folder, style, `bot${n}.${language}`),
      source + (style === 'programs' ? READING_LOOP[language] : ''),
    );
  }
}

// The release would otherwise pay for a version manager's launcher at every start.
const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).trim();
const env = { ...process.env, RPZ_HOME: folder, PATH: dirname(python) + delimiter + process.env.PATH };

function measure(rpz: string, ...args: string[]): { processor: number; clock: number } {
  const command = [process.execPath, rpz, 'rps', 'arena', ...args, '--seed', '1', '--timeout', '10', '--json'];
  const startedAt = performance.now();
  const output = execFileSync(python, ['bench/processor-time.py', ...command], { env, encoding: 'utf8' });
  const [results = '', seconds] = output.trim().split('\n');
  const { bots, forfeits } = JSON.parse(results);
  if (bots.length !== BOTS || forfeits.length > 0)
    throw new Error(`Not every bot played: ${JSON.stringify(forfeits[0])}`);
  return { processor: Number(seconds), clock: (performance.now() - startedAt) / 1000 };
}

const today = measure(RPZ, join(folder, 'functions'), '--sandbox');
const released = measure(releasedCommand(), join(folder, 'programs'));
for (const time of ['processor', 'clock'] as const) {
  const ratio = (today[time] / released[time]).toFixed(2);
  console.log(
    `  ${BOTS} bots, ${time} time: ${ratio}× release ${RELEASE} (${today[time].toFixed(1)} s against ${released[time].toFixed(1)} s)`,
  );
}
