import type { AnyProblem } from '../../app/problems.ts';
import type { FileFault } from '../../app/store.ts';
import type { CodeProblem } from '../../lawn/share.ts';
import { type Messages, printable, quote, say } from '../format.ts';
import { didYouMean, number, or } from './grammar.ts';
import { lawn } from './lawn.ts';
import { levelMistakes, saveFaults } from './mistakes.ts';
import { rps } from './rps.ts';

const FILE_FAULTS: Record<Exclude<FileFault, 'other'>, string> = {
  missing: 'there is no such file or folder',
  denied: 'permission is denied',
  full: 'the disk is full',
  folder: 'it is a folder',
  'not-a-folder': 'part of its path is not a folder',
  busy: 'another program is using it',
  'name-too-long': 'its name is too long',
  device: "the disk isn't answering, or is faulty",
  unreachable: "the game's server isn't answering",
  'no-sqlite': "the database library, libsql, isn't installed for this system (Windows on Arm needs the x64 Node)",
};

const CODE_FAULTS: Record<CodeProblem['fault'], string> = {
  'not-a-code': 'That is not a share code or link. A code starts with "rpz1-" or "rpz2-".',
  damaged: 'That share code is damaged or cut short. Ask for it again, and copy all of it.',
  'too-big': 'That share code holds more than a level can.',
  'newer-version': 'That share code is from a newer version of the game. Update to open it.',
};

const USAGE = {
  place: 'Give a plant, a column and a lane, as in "place sunflower 0 2".',
  remove: 'Give a column and a lane, as in "remove 0 2".',
  skip: '"skip" takes nothing after it. "wait" skips several turns.',
};

const why = (fault: FileFault, detail: string): string => (fault === 'other' ? printable(detail) : FILE_FAULTS[fault]);

export const problems: Messages<AnyProblem> = {
  'game-over': () => 'The game is over.',

  'unknown-gesture': ({ typed, choices, nearest }) =>
    `${typed === '' ? 'Type a gesture.' : `${quote(typed)} is not a gesture in this mode.`}` +
    `${didYouMean(nearest && rps.gestures[nearest])} Choose ${or(choices.map((choice) => rps.gestures[choice]))}.`,
  'ambiguous-gesture': ({ candidates }) => `${or(candidates.map((gesture) => rps.gestures[gesture]))}?`,

  'unknown-command': ({ typed, nearest }) =>
    `Unknown command ${quote(typed)}.${didYouMean(nearest && quote(nearest))} Type "help" for the list.`,
  'unknown-plant': ({ typed, nearest }) =>
    `Unknown plant ${quote(typed)}.${didYouMean(nearest && quote(nearest))} Type "types" for the list.`,
  'bad-arguments': ({ command, notWhole }) =>
    `${notWhole === undefined ? '' : `${quote(notWhole)} is not a whole number. `}${USAGE[command]}`,
  'off-board': ({ x, y }) => `(${x}, ${y}) is off the lawn: columns go from 0 to 8, and lanes from 0 to 4.`,
  'no-plant': ({ x, y }) => `There is no plant at (${x}, ${y}).`,
  'plant-not-offered': ({ plant }) => `This level doesn't offer the ${lawn.plants[plant]}.`,
  'tile-taken': ({ plant, x, y }) => `There is already a ${lawn.plants[plant]} at (${x}, ${y}).`,
  'no-moves-left': () => 'You have no moves left: the game can only play out, or be undone.',
  'not-enough-sun': ({ plant, cost, sun }) => `A ${lawn.plants[plant]} costs ${cost} sun and you have ${sun}.`,
  'too-long': ({ most }) => `A game can't go on past ${number(most)} moves.`,
  'nothing-to-undo': () => 'There is nothing to undo.',
  'nothing-to-redo': () => 'There is nothing to redo.',
  'cannot-finish': () => "Skipping alone doesn't win from here.",

  'bad-level': ({ file, mistakes }) =>
    mistakes.map((it) => `${printable(file)}:${it.line}:${it.column}: ${say(levelMistakes, it)}`).join('\n'),
  'no-such-level': ({ typed, nearest }) =>
    `There is no level or file named "${printable(typed)}".${didYouMean(nearest && quote(nearest))}`,
  'level-exists': ({ name }) => `There is already a level named "${printable(name)}".`,
  'no-such-tactic': ({ typed }) => `There is no tactic with the id ${quote(typed)}.`,
  'bad-date': ({ typed }) => `${quote(typed)} is not a date. Give the year, month and day, as in 2026-12-01.`,
  'before-first-day': ({ date, first }) => `There is no puzzle for ${date}: the first is that of ${first}.`,
  'bad-code': ({ fault }) => CODE_FAULTS[fault],

  'bad-save': ({ file, fault }) => `Can't open "${printable(file)}": ${say(saveFaults, fault)}.`,
  'no-such-save': ({ typed, nearest }) =>
    `You have no save named ${quote(typed)}.${didYouMean(nearest && quote(nearest))}`,
  'save-exists': ({ name, isSameAttempt }) =>
    `"${printable(name)}" holds ${isSameAttempt ? 'moves that this game has undone' : 'a different game'}.`,
  'would-overwrite': ({ found }) =>
    `"${printable(found.file)}" is left as it is, because ${say(saveFaults, found.fault)}. Save under another name.`,

  'bad-name': ({ fault, most }) =>
    ({
      'control-character': "A name can't have control characters.",
      invisible: 'A name needs a character that can be seen.',
      empty: `A name has 1 to ${most} characters.`,
      'too-long': `A name has 1 to ${most} characters.`,
    })[fault],
  'write-failed': ({ file, fault, detail }) => `Can't write ${printable(file)}: ${why(fault, detail)}.`,
  'read-failed': ({ file, fault, detail }) => `Can't read ${printable(file)}: ${why(fault, detail)}.`,
  'damaged-store': ({ file }) => `${printable(file)} is damaged, and is left as it is. Move it away to start afresh.`,
  'newer-store': ({ file }) =>
    `${printable(file)} is from a newer version of the game, and is left as it is. Update to use it.`,
};
