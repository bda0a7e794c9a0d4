import { decodeText } from '../../core/decode.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { isLargerThan } from '../../core/sizes.ts';
import { type Element, Reading } from './element.ts';
import {
  LEVEL_LIMITS,
  type Level,
  type PlantedPlant,
  type StandingZombie,
  type Wave,
  waveSize,
  type ZombieEntry,
} from './level.ts';
import { type Finding, type LevelProblem, locate } from './mistakes.ts';
import { readSetting } from './setting.ts';
import { healthRange, oneLine, readNumber, readPlant, readZombie } from './values.ts';
import { parseDocument } from './xml.ts';

/**
 * Reads a level file, from its bytes or its text. `file` names it in mistakes, and names a level that has no name.
 * Where the XML is well formed, every mistake is reported at once.
 */
export function parseLevel(source: string | Uint8Array, file = 'level.xml'): Result<Level, LevelProblem> {
  const refuse = (findings: readonly Finding[], text: string): Result<never, LevelProblem> =>
    fail({ code: 'bad-level', file, mistakes: locate(findings, text) });

  if (isLargerThan(source, LEVEL_LIMITS.bytes)) {
    return refuse([{ at: 0, cause: { code: 'too-big', most: LEVEL_LIMITS.bytes } }], '');
  }
  const text = decodeText(source);
  const document = parseDocument(text);
  if ('cause' in document) return refuse([document], text);

  const reading = new Reading(text, document.shift);
  const root = reading.open(document.root, null);
  const level = root && readLevel(root, levelNameOf(file));
  return level && reading.findings.length === 0 ? ok(level) : refuse(reading.findings, text);
}

/** The name of a level that gives none: its file's, without the folder and `.xml`. */
export function levelNameOf(file: string): string {
  return oneLine(file.replace(/^.*[/\\]/s, '').replace(/\.xml$/i, '')) || 'level';
}

function readLevel(root: Element, fallbackName: string): Level {
  const zombies = root.children.filter(({ name }) => name === 'Zombie');
  return {
    ...readSetting((name) => root.optional(name), fallbackName),
    planted: readPlanted(root.children.filter(({ name }) => name === 'Plant')),
    ...(zombies.length > 0 && { standing: zombies.flatMap((element) => readStanding(element) ?? []) }),
    waves: readWaves(root, zombies),
  };
}

function readPlanted(elements: readonly Element[]): PlantedPlant[] {
  const planted: PlantedPlant[] = [];
  const taken = new Set<string>();
  for (const element of elements) {
    const type = readPlant(element.required('type'));
    const x = readNumber(element.required('x'), LEVEL_LIMITS.column);
    const y = readNumber(element.required('y'), LEVEL_LIMITS.lane);
    if (x === undefined || y === undefined) continue;
    if (taken.has(`${x} ${y}`)) element.refuse({ code: 'tile-taken', x, y });
    taken.add(`${x} ${y}`);
    if (type) planted.push({ type, x, y });
  }
  return planted;
}

function readStanding(element: Element): StandingZombie | undefined {
  const type = readZombie(element.required('type'));
  const x = readNumber(element.required('x'), LEVEL_LIMITS.column);
  const y = readNumber(element.required('y'), LEVEL_LIMITS.lane);
  const health = type && readNumber(element.optional('health'), healthRange(type));
  if (!type || x === undefined || y === undefined) return undefined;
  return { type, x, y, ...(health !== undefined && { health }) };
}

function readWaves(root: Element, standing: readonly Element[]): Wave[] {
  const most = LEVEL_LIMITS.waveSize.max;
  standing[most]?.refuse({ code: 'wave-too-big', most });
  const groups = root.children.filter(({ name }) => name === 'WaveInfo');
  const elements = groups.flatMap(({ children }) => children);
  if (elements.length === 0 && standing.length > 0) return [{ kind: 'listed', zombies: [] }];
  if (elements.length === 0 && ![root, ...groups].some(({ hasBadChild }) => hasBadChild)) {
    (groups[0] ?? root).refuse({ code: 'no-waves' });
  }
  elements[LEVEL_LIMITS.waves.max]?.refuse({ code: 'too-many-waves', most: LEVEL_LIMITS.waves.max });

  let room: number = LEVEL_LIMITS.zombies;
  return elements.map((element, index) => {
    const wave = element.name === 'Wave' ? readListedWave(element) : readClassicWave(element);
    const size = waveSize(wave) + (index === 0 && standing.length <= most ? standing.length : 0);
    if (size > most) element.refuse({ code: 'wave-too-big', most });
    if (room >= 0 && size > room) element.refuse({ code: 'too-many-zombies', most: LEVEL_LIMITS.zombies });
    room -= size;
    return wave;
  });
}

function readClassicWave(element: Element): Wave {
  return { kind: 'classic', size: readNumber(element.content, LEVEL_LIMITS.waveSize) ?? 0 };
}

function readListedWave(element: Element): Wave {
  if (element.children.length === 0 && !element.hasBadChild) element.refuse({ code: 'empty-wave' });
  return { kind: 'listed', zombies: element.children.flatMap((child) => readEntry(child) ?? []) };
}

function readEntry(element: Element): ZombieEntry | undefined {
  const type = readZombie(element.required('type'));
  const lane = readNumber(element.optional('lane'), LEVEL_LIMITS.lane);
  const turn = readNumber(element.optional('turn'), LEVEL_LIMITS.turn) ?? 1;
  const count = readNumber(element.optional('count'), LEVEL_LIMITS.waveSize) ?? 1;
  return type && { type, ...(lane !== undefined && { lane }), turn, count };
}
