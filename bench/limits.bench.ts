// What it costs to refuse input that is past a limit, or is built to be expensive within one.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RPZ, scratchFolder } from './timing.ts';

const inWaves = (xml: string): string => `<LevelInfo><WaveInfo>${xml}</WaveInfo></LevelInfo>`;
const attributes = Array.from({ length: 400_000 }, (_, index) => `a${index}=""`).join(' ');

const FILES: Readonly<Record<string, string>> = {
  'a level of 100 MB.xml': ' '.repeat(100_000_000),
  'a million elements.xml': inWaves('<a/>'.repeat(1_200_000)),
  '400,000 attributes.xml': `<LevelInfo ${attributes}/>`,
  'deep nesting.xml': '<a>'.repeat(50_000),
  '51,000 zombies.xml': inWaves(
    `<!--🧟-->${`<Wave>${'<Zombie type="basic" lane="1" turn="1"/>'.repeat(1000)}</Wave>`.repeat(51)}`,
  ),
  'a million references.xml': inWaves(`<NumZombies>🧟${'&lt;'.repeat(1_200_000)}</NumZombies>`),
  'a save of 100 MB.json': ' '.repeat(100_000_000),
  'three million arrays.json': `[${'[],'.repeat(3_000_000)}0]`,
  'five million numbers.json': `[${'0,'.repeat(4_900_000)}0]`,
};

const folder = scratchFolder();
const probe = join(folder, 'peak-memory.cjs');
writeFileSync(probe, "process.on('exit', () => console.log(process.resourceUsage().maxRSS));");

for (const [name, content] of Object.entries(FILES)) {
  const file = join(folder, name);
  writeFileSync(file, content);
  const args = ['--require', probe, RPZ, 'lawn', name.endsWith('.xml') ? '--level' : '--load', file];
  const startedAt = performance.now();
  const { status, stdout } = spawnSync(process.execPath, args, {
    env: { ...process.env, RPZ_HOME: folder },
    encoding: 'utf8',
  });
  if (status !== 1) throw new Error(`${name} was not refused.`);
  console.log(
    `  ${name}: refused in ${Math.round(performance.now() - startedAt)} ms and ${Math.round(Number(stdout) / 1024)} MB`,
  );
}
