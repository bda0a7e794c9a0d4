import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { RPZ, realComputer } from '../support/cli.ts';
import { always, botThat, scoresOf } from './bots.ts';

// The timeout is long so that a busy machine forfeits nothing.
const ARENA = ['rps', 'arena', '--timeout', '30', '--seed', '1'];
const SHORT = [...ARENA, '--throws', '10', '--matches', '2'];
const EXAMPLES = resolve('examples/bots');

describe('the results', () => {
  const classic = () => {
    const machine = realComputer();
    const bots = [machine.write('rock.js', always('rock')), machine.write('paper.js', always('paper'))];
    return { ...machine, args: [...SHORT, ...bots] };
  };

  test('as a ranked table and a cross table', () => {
    const { rpz, args } = classic();
    const { status, stdout, stderr } = rpz(args);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toMatch(/1 +paper +500\.0 ± 0\.0 +0\.0 ± 0\.0 +500\.0 ± 0\.0 +0\n +2 +rock +-500\.0/);
    expect(stdout).toMatch(/paper +rock\npaper +· +1000\nrock +-1000 +·\n/);
    expect(rpz([...args, '--lang', 'it']).stdout).toMatch(/Rendimento.*\n +1 +paper +500,0 ± 0,0/);
  });

  test('as JSON', () => {
    const { json, args } = classic();
    const [{ bots, crossTable }] = json(args);
    expect(bots[1]).toMatchObject({ name: 'rock', return: -500, exploitability: 1000, aggregate: -1500, forfeits: 0 });
    expect(crossTable.columns).toEqual(['paper', 'rock']);
    expect(crossTable.scores).toEqual([
      [null, 1000],
      [-1000, null],
    ]);
  });

  test('as CSV, in which a name stays text and a negative number a number', () => {
    const { rpz } = classic();
    const { stdout } = rpz([...SHORT, '+1=rock.js', '--against', 'paper.js', '--csv']);
    expect(stdout.split('\n')).toEqual([
      expect.stringMatching(/^rank,name,return,exploitability,aggregate,forfeits,.*,against paper$/),
      "1,'+1,-1000,1000,-2000,0,0,0,0,-1000",
      '',
    ]);
  });

  test("as CSV, without the escape sequences in a bot's name", () => {
    const { stdout } = classic().rpz([...SHORT, 'a\u001B[2Jb=rock.js', '--against', 'c\u009Bd=paper.js', '--csv']);
    expect(stdout).toMatch(/,against c\uFFFDd\n1,a\uFFFD\[2Jb,/);
  });

  test('are the same for the same seed, however many matches are played at once', { tags: 'python' }, () => {
    const { json } = realComputer();
    const args = [...ARENA, join(EXAMPLES, 'markov.py'), 'rookie', 'random', '--throws', '7000', '--matches', '4'];
    const [alone] = json([...args, '--jobs', '1']);
    expect(json([...args, '--jobs', '3'])).toEqual([alone]);
    expect(scoresOf(json([...args, '--seed', '2'])[0])).not.toEqual(scoresOf(alone));
  });

  test('are the same for a built-in bot, whether it plays in the arena or through the protocol', () => {
    const { json } = realComputer();
    const args = [...ARENA, '--throws', '100', '--matches', '3', '--mode', 'extra'];
    const outside = `mindreader="${process.execPath}" "${RPZ}" rps bot mindreader`;
    expect(json([...args, outside, 'rookie'])).toEqual(json([...args, 'mindreader', 'rookie']));
  });
});

describe('the bots', () => {
  test.each(['regular', 'extra'])(
    'the three examples play a whole tournament in %s mode',
    { tags: ['python', 'java'] },
    (mode) => {
      const [result] = realComputer().json([
        ...ARENA,
        EXAMPLES,
        '--against',
        'rookie',
        '--mode',
        mode,
        '--matches',
        '2',
      ]);
      expect(result.forfeits).toEqual([]);
      expect(Object.keys(scoresOf(result)).sort()).toEqual(['Switcher', 'counter', 'markov']);
      expect(scoresOf(result).markov).toBeGreaterThan(700);
    },
  );

  test('a lone bot meets the built-in ones', () => {
    const { json, write } = realComputer();
    const [{ crossTable }] = json([...SHORT, write('rock.js', always('rock'))]);
    expect(crossTable).toMatchObject({ rows: ['rock'], columns: ['random', 'rookie', 'mindreader'] });
  });

  test("a class's folder: files and students' folders, each run where it lies, names told apart", {
    tags: 'python',
  }, () => {
    const { folder, json, write } = realComputer();
    for (const student of ['Ada L', 'bo', '.git']) mkdirSync(join(folder, 'class 3B', student), { recursive: true });
    write('class 3B/Ada L/bot.js', botThat("console.log(require('node:fs').readFileSync('throw.txt', 'utf8'))"));
    write('class 3B/Ada L/throw.txt', 'paper');
    write('class 3B/Ada L/helper.js', '');
    write('class 3B/bo/anything.py', "import sys\nfor line in sys.stdin:\n  if line == 'move\\n': print('rock')");
    write('class 3B/bo.js', always('scissors'));
    write('class 3B/.git/hook.js', '');
    write('class 3B/notes.txt', '');
    const [result] = json([...SHORT, 'class 3B', '--against', write('rock.js', always('rock'))]);
    expect(scoresOf(result)).toEqual({ 'Ada L': 1000, bo: 0, 'bo (2)': -1000 });
    expect(result.forfeits).toEqual([]);
  });

  test.each(['module', 'commonjs'])('a .js bot runs as it is written, under a package.json of type %s', (type) => {
    const { json, write } = realComputer();
    write('package.json', JSON.stringify({ type }));
    write('part.js', "module.exports = 'paper';");
    const script = write(
      'script.js',
      `#!/usr/bin/env node\n${botThat("console.log(require.main === module && require('./part.js'))")}`,
    );
    const module = write(
      'module.js',
      `import { createInterface } from 'node:readline';
       for await (const line of createInterface({ input: process.stdin })) if (line === 'move') console.log('rock');`,
    );
    const [result] = json([...SHORT, script, module]);
    expect(result.forfeits).toEqual([]);
    expect(scoresOf(result)).toEqual({ script: 500, module: -500 });
  });

  test.each([
    [['mindreder', 'rookie'], 2, 'Did you mean mindreader?'],
    [['ada=', 'rookie'], 2, 'needs both a name and a command'],
    [['missing.py'], 1, 'no file or folder "missing.py"'],
    [['notes.txt'], 1, 'not a .js, .py or .java file'],
    [['.'], 1, 'no .js, .py or .java files'],
    [['rookie', '--timeout', '0'], 2, '--timeout must be'],
    [['rookie', '--throws', '1.5'], 2, '--throws'],
    [['rookie', '--matches', '1000000'], 2, '3,000,000 matches'],
    [['rookie', '--logs', 'notes.txt'], 1, 'notes.txt'],
  ])('%j is refused before any match', (args, expectedStatus, message) => {
    const { rpz, write } = realComputer();
    write('notes.txt', '');
    const { status, stdout, stderr } = rpz(['rps', 'arena', ...args]);
    expect({ status, stdout }).toEqual({ status: expectedStatus, stdout: '' });
    expect(stderr).toContain(message);
  });
});

test("logs hold what a bot heard and wrote, inside the folder whatever the bot's name", () => {
  const { folder, rpz, write } = realComputer();
  const tattler = write('tattler.js', botThat("console.log('paper')", 'process.stdin.pipe(process.stderr);'));
  rpz([...SHORT, '--throws', '2', `../CON=${tattler}`, write('rock.js', always('rock')), '--logs', 'my logs']);
  const read = (path) => readFileSync(join(folder, 'my logs', path), 'utf8');
  expect(readdirSync(join(folder, 'my logs/matches'))).toEqual(['CON_.vs.rock.1.csv', 'CON_.vs.rock.2.csv']);
  expect(read('matches/CON_.vs.rock.2.csv')).toBe('throw,CON_,rock,net\n1,paper,rock,1\n2,paper,rock,2\n');
  expect(read('errors/CON_.log')).toBe(
    `--- rock, #1 ---\n${'new 3 2\nmove\nsaw rock\nmove\nsaw rock\n'.repeat(2)}quit\n`,
  );
});
