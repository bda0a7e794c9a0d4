import { asLevel } from './deal.ts';
import { type DealtLevel, LEVEL_DEFAULTS, type Level, type Wave, waveSize } from './level.ts';
import { levelNameOf } from './parse.ts';
import { settingText } from './setting.ts';
import { oneLine } from './values.ts';

type Attributes = Readonly<Record<string, string | number | undefined>>;

/**
 * A level as XML. Whatever is the default is left out, so a level that needs only the classic form is written in it.
 * Given the file that it goes to, the name is left out too if that file's name says it.
 */
export function writeLevel(level: Level, file?: string): string {
  const all = settingText(level);
  const defaults: Attributes = settingText({ ...LEVEL_DEFAULTS, name: file ? levelNameOf(file) : '' });
  const stated = Object.entries(all).filter(([name, value]) => value !== defaults[name]);
  return writeDocument(level, Object.fromEntries(stated));
}

/** A dealt level as XML with nothing left to a default or a seed, so it plays the same in any release. */
export function writeDealtLevel(dealt: DealtLevel): string {
  const level = asLevel(dealt);
  return writeDocument(level, settingText(level));
}

function writeDocument(level: Level, setting: Attributes): string {
  const { standing = [], waves } = level;
  const isOnlyStanding = standing.length > 0 && waves.length === 1 && waves.every((wave) => waveSize(wave) === 0);
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<LevelInfo${writeAttributes(setting)}>`,
    ...level.planted.map(({ type, x, y }) => `  <Plant${writeAttributes({ type, x, y })}/>`),
    ...standing.map(({ type, x, y, health }) => `  <Zombie${writeAttributes({ type, x, y, health })}/>`),
    ...(isOnlyStanding ? [] : ['  <WaveInfo>', ...waves.flatMap(writeWave), '  </WaveInfo>']),
    '</LevelInfo>',
  ];
  return `${lines.join('\n')}\n`;
}

function writeWave(wave: Wave): string[] {
  if (wave.kind === 'classic') return [`    <NumZombies>${wave.size}</NumZombies>`];
  const entries = wave.zombies.map(
    ({ type, lane, turn, count }) =>
      `      <Zombie${writeAttributes({ type, lane, turn, count: count === 1 ? undefined : count })}/>`,
  );
  return ['    <Wave>', ...entries, '    </Wave>'];
}

const ESCAPES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function writeAttributes(attributes: Attributes): string {
  return Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${oneLine(String(value)).replace(/[&<>"]/g, (sign) => ESCAPES[sign] ?? sign)}"`)
    .join('');
}
