// The values that a level's fields hold. Each reader reports its own mistakes and then gives `undefined`.
import { nearestWord, plainWord } from '../../core/words.ts';
import { PLANT_TYPES, type PlantType } from '../plants.ts';
import { ZOMBIE_TYPES, ZOMBIES, type ZombieType } from '../zombies.ts';
import { LEVEL_LIMITS, type Range } from './level.ts';
import { type Cause, parseWhole } from './mistakes.ts';

/** A piece of text in a file or a builder, and a way to say what is wrong with it. */
export interface Field {
  readonly name: string;
  readonly text: string;
  refuse(cause: Cause): undefined;
}

export function readNumber(field: Field | undefined, range: Range): number | undefined {
  if (!field) return undefined;
  const number = parseWhole(field.text, field.name, range);
  return number.ok ? number.value : field.refuse(number.error);
}

export function healthRange(type: ZombieType): Range {
  return { min: 1, max: ZOMBIES[type].health };
}

export function readText(field: Field): string | undefined {
  if (isTooLong(field)) return undefined;
  return oneLine(field.text) || undefined;
}

/** Text as a level holds it: on one line, without what XML can't carry. */
export function oneLine(text: string): string {
  return text.replace(/[ \p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu, ' ').trim();
}

export function readPlant(field: Field | undefined): PlantType | undefined {
  return field && readWord(field, PLANT_TYPES, 'unknown-plant');
}

export function readZombie(field: Field | undefined): ZombieType | undefined {
  // The game itself says "Bucket Zombie".
  return (
    field && readWord({ ...field, text: field.text.replace(/(?<=\S.?)zombie ?$/i, '') }, ZOMBIE_TYPES, 'unknown-zombie')
  );
}

export function readPlantList(field: Field): PlantType[] | undefined {
  if (isTooLong(field)) return undefined;
  const words = splitList(field.text);
  const plants: (PlantType | undefined)[] = [];
  while (words.length > 0) {
    // A space may part two plants, or the two words of "snow pea".
    const isOneName = findWord(words.slice(0, 2).join(''), PLANT_TYPES) !== undefined;
    plants.push(readPlant({ ...field, text: words.splice(0, isOneName ? 2 : 1).join('') }));
  }
  return distinct(plants);
}

export function readLaneList(field: Field): number[] | undefined {
  if (isTooLong(field)) return undefined;
  const lanes = splitList(field.text).map((text) => readNumber({ ...field, text }, LEVEL_LIMITS.lane));
  return distinct(lanes).sort((a, b) => a - b);
}

function readWord<T extends string>(
  field: Field,
  known: readonly T[],
  code: 'unknown-plant' | 'unknown-zombie',
): T | undefined {
  if (isTooLong(field)) return undefined;
  const typed = field.text.trim();
  return findWord(typed, known) ?? field.refuse({ code, typed, nearest: nearestWord(typed, known) });
}

function findWord<T extends string>(text: string, known: readonly T[]): T | undefined {
  const word = plainWord(text);
  return known.find((candidate) => candidate === word);
}

function isTooLong(field: Field): boolean {
  const most = LEVEL_LIMITS.text;
  if (field.text.length > most) field.refuse({ code: 'text-too-long', field: field.name, most });
  return field.text.length > most;
}

function splitList(text: string): string[] {
  return text.split(/[\s,]+/).filter((word) => word !== '');
}

function distinct<T>(items: readonly (T | undefined)[]): T[] {
  return [...new Set(items)].filter((item) => item !== undefined);
}
