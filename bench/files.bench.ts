// Whether listing and saving keep in step with the number of levels and saves. Ten times the files may cost ten times.
import { mkdirSync, readdirSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { classicLevel } from '../src/lawn/level/level.ts';
import { writeLevel } from '../src/lawn/level/write.ts';
import { run } from '../src/terminal/run.ts';
import { wireServices } from '../src/wiring.ts';
import { printRatio, processorSeconds, race, scratchFolder } from './timing.ts';

const [USUAL, MANY] = [400, 4_000];
const ROUNDS = 7;

/** Processor time in milliseconds. The command runs in this process, since starting Node would hide any growth. */
async function rpz(home: string, args: readonly string[], input = ''): Promise<number> {
  const nowhere = (): Writable => new Writable({ write: (_chunk, _encoding, done) => done() });
  const stdio = { stdin: Readable.from(Buffer.from(input)), stdout: nowhere(), stderr: nowhere(), env: {} };
  const services = wireServices(home, 'dist');
  const startedAt = processorSeconds();
  const status = await run(args, services, stdio);
  const seconds = processorSeconds() - startedAt;
  services.close();
  if (status !== 0) throw new Error(`rpz ${args.join(' ')} exited with ${status}.`);
  return seconds * 1000;
}

const savesIn = (home: string): string => join(home, 'saves', 'guest');

/** Its saves are `level`, `level 2` and so on, which is the worst for finding a name for one more. */
async function homeWith(files: number): Promise<string> {
  const home = scratchFolder();
  await rpz(home, ['lawn'], 'wait\nwait\nsave\n');
  const save = readFileSync(join(savesIn(home), 'level.json'));
  mkdirSync(join(home, 'levels'));
  for (let number = 1; number <= files; number++) {
    writeFileSync(join(home, 'levels', `Picnic ${number}.xml`), writeLevel(classicLevel('', [5, 10, 15])));
    if (number > 1) writeFileSync(join(savesIn(home), `level ${number}.json`), save);
  }
  return home;
}

async function saveOneMore(home: string): Promise<number> {
  const before = new Set(readdirSync(savesIn(home)));
  const time = await rpz(home, ['lawn'], 'skip\nsave\n');
  const added = readdirSync(savesIn(home)).filter((file) => !before.has(file));
  if (added.length !== 1) throw new Error('The game was not saved under a new name.');
  unlinkSync(join(savesIn(home), added.join()));
  return time;
}

const JOBS: Readonly<Record<string, (home: string) => Promise<number>>> = {
  'listing levels': (home) => rpz(home, ['lawn', 'level', 'list']),
  'saving a level': (home) => rpz(home, ['lawn', 'level', 'new', 'One more', '--waves', '1', '--force']),
  'listing saves': (home) => rpz(home, ['lawn', 'saves']),
  'saving a game under a new name': saveOneMore,
};

const homes = [await homeWith(USUAL), await homeWith(MANY)];
for (const [name, job] of Object.entries(JOBS)) {
  const [usual = 0, many = 0] = await race(
    ROUNDS,
    homes.map((home) => () => job(home)),
  );
  printRatio(`${name}, ${MANY} files`, many, `${USUAL} files`, usual);
}
