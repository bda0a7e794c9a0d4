import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { realComputer } from '../support/cli.ts';
import { faultsOf, scoresOf, writeAll } from './bots.ts';

const ARENA = ['rps', 'arena', '--timeout', '30', '--seed', '1', '--throws', '10', '--matches', '3'];
const ROCK = { 'rock.js': "function play() { return 'rock'; }" };

/** Each bot against one that always throws rock. */
function againstRock(files, ...options) {
  const machine = realComputer();
  writeAll(machine, ROCK);
  writeAll(machine, files, 'class');
  const [result] = machine.json([...ARENA, ...options, 'class', '--against', 'rock.js']);
  return { ...machine, scores: scoresOf(result), faults: faultsOf(result) };
}

// Each of these throws paper ten times only if its count starts afresh in each match, and its lists are whole.
describe('a function has fresh globals and whole lists, and may print', () => {
  test('in JavaScript', () => {
    const { scores, faults } = againstRock({
      'sloppy.js': `globalThis.calls ??= 0;
        console.log('rock');
        const play = (mine, theirs, gestures) => {
          process.stdout.write('scissors\\n');
          const isRight = mine.length === calls++ && theirs.length === mine.length && mine instanceof Array;
          theirs.pop();
          return isRight ? gestures.splice(1, 1)[0].toUpperCase() : 'scissors';
        };`,
      'parts/bot.mjs': `import next from './count.cjs';
        export default async (mine) => (next() === mine.length ? 'paper' : 'scissors');`,
      'parts/count.cjs': 'let calls = 0; module.exports = () => calls++;',
    });
    expect({ scores, faults }).toEqual({ scores: { sloppy: 1000, parts: 1000 }, faults: {} });
  });

  test('in Python', { tags: 'python' }, () => {
    const { scores, faults } = againstRock({
      'ada/bot.py': `
import statistics
def play(mine, theirs, gestures):
    from lib import late
    print("scissors")
    statistics.calls += 1
    late.calls += 1
    is_right = len(theirs) + 1 == statistics.calls == late.calls
    theirs.clear()
    return gestures[1] if is_right else "scissors"
if __name__ == "__main__":
    print(play([], [], "abc"))`,
      'ada/statistics.py': Buffer.from('calls, why = 0, "perché"', 'latin1'),
      'ada/lib/late.py': Buffer.from('\uFEFFcalls = 0', 'utf16le'),
      'notepad.py': Buffer.from(
        `\uFEFFimport functools
def logged(function): return functools.wraps(function)(lambda *arguments: function(*arguments))
@logged
def play(mine, theirs, gestures): return gestures[1]  # è
exit()`.replaceAll('\n', '\r\n'),
        'utf16le',
      ),
    });
    expect({ scores, faults }).toEqual({ scores: { ada: 1000, notepad: 1000 }, faults: {} });
  });
});

test('a program that reads its input stays one, though it defines play', { tags: 'python' }, () => {
  const { scores } = againstRock({
    'raw.py': `
import os
def play(a, b): return "scissors"
while data := os.read(0, 999):
    if data.endswith(b"move\\n"): print("paper")`,
    'early.py': `
def play(a, b): return "scissors"
print("paper")
asked = 0
while (line := input()) != "quit":
    asked += line == "move"
    if line == "move" and asked > 1: print("paper")`,
    'sync.js': `const play = () => 'scissors';
      const bytes = Buffer.alloc(999);
      for (let size; (size = require('fs').readSync(0, bytes)); )
        if (bytes.toString('utf8', 0, size).endsWith('move\\n')) console.log('paper');`,
  });
  expect(scores).toEqual({ raw: 1000, early: 1000, sync: 1000 });
});

test('a fault names its cause, file and line', { tags: 'python' }, () => {
  const { faults } = againstRock(
    {
      'late (1).py': 'import random\ndef play(mine, theirs):\n    return random.choice([] if mine else ["rock"])',
      'deep/bot.js': "const { f } = require('./part.js');\nexports.play = () => f();",
      'deep/part.js': '\n\nexports.f = () => null.x;',
      'colon.py': '\ndef play(mine, theirs)\n    return "rock"',
      'silent.py': 'def play(mine, theirs): pass',
      'short.py': '\ndef play(theirs): pass',
      'misnamed.py': 'def choose(mine, theirs):\n    return "rock"',
    },
    '--matches',
    '1',
  );
  expect(faults).toMatchObject({
    'late (1)': { code: 'exception', throw: 2, reason: expect.stringContaining('late (1).py, line 3: IndexError') },
    deep: { code: 'exception', file: 'part.js', line: 3, error: expect.stringMatching(/^TypeError/) },
    colon: { code: 'exited', file: 'colon.py', line: 2 },
    silent: { code: 'not-a-gesture', text: 'None' },
    short: { code: 'exception', line: 2, error: expect.stringContaining('must take (mine, theirs)') },
    misnamed: { code: 'exited', reason: expect.stringMatching(/named "play".*Kaggle.*"choose" was tried/) },
  });
});

test("a Kaggle agent sees what it would there, and keeps its notes out of the class's folder", {
  tags: 'python',
}, () => {
  const { scores, faults, folder } = againstRock(
    {
      'agent.py': `
import copy, os
from kaggle_environments.envs.rps.utils import get_score
def play(sign): return sign
def agent(obs, conf):
    obs = copy.deepcopy(obs)
    assert (conf.signs, conf["episodeSteps"], obs.reward) == (5, 11, obs["step"])
    assert obs.get("lastOpponentAction") == (0 if obs.step else None)
    assert os.path.exists("notes") == (obs.step > 0)
    open("notes", "w").close()
    assert [get_score(3, other) for other in range(5)] == [1, -1, 1, 0, -1]
    return play(3)
if __name__ == "__main__":
    from kaggle_environments import make
    make("rps")`,
    },
    '--mode',
    'extra',
  );
  expect({ scores, faults }).toEqual({ scores: { agent: 1000 }, faults: {} });
  expect(readdirSync(join(folder, 'class'))).toEqual(['agent.py']);
});

test('results are the same on any number of cores, abreast or one by one', { tags: 'python' }, () => {
  const machine = realComputer();
  writeAll(machine, {
    'random.py': 'import random\ndef play(mine, theirs, gestures): return random.choice(gestures)',
    'flaky.js': `function play(mine, theirs, gestures) {
      console.log('throw', mine.length);
      if (Math.random() < 0.01) throw new Error('unlucky');
      return gestures[Math.floor(Math.random() * 3)];
    }`,
  });
  const args = [...ARENA, 'random.py', 'flaky.js', 'gambler', '--throws', '30', '--matches', '5'];
  const [abreast] = machine.json([...args, '--jobs', '3']);
  expect(machine.json([...args, '--jobs', '1', '--logs', 'logs'])).toEqual([abreast]);
  expect(abreast.forfeits.length).toBeGreaterThan(0);
  expect(abreast.bots.find(({ name }) => name === 'random').standardErrors.return).toBeGreaterThan(0);
  expect(readFileSync(join(machine.folder, 'logs/errors/flaky.log'), 'utf8')).toContain('throw 0\nthrow 1\n');
});

test('a person plays a bot, unranked, until it forfeits', () => {
  const machine = realComputer();
  const bot = machine.write('copy.js', "const play = (mine, theirs) => (mine.length < 2 ? (theirs[0] ?? 'rock') : 7);");
  const lines = machine.json(['rps', '--opponent', bot, '--name', 'Ada', '--free'], ['paper', 'what', 'rock', 'rock']);
  expect(lines).toMatchObject([
    { state: { opponent: 'copy', seal: expect.any(String) } },
    { state: { last: { computer: 'rock', result: 'win' } } },
    { error: { code: 'unknown-gesture' } },
    { state: { status: 'won', last: { computer: 'paper' } }, events: [{}, { kind: 'forfeit', text: '7' }, {}] },
  ]);
  expect(machine.json(['leaderboard'])).toEqual([[]]);
});
