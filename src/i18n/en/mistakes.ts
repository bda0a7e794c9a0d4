import type { Cause } from '../../lawn/level/mistakes.ts';
import type { SaveFault } from '../../lawn/save.ts';
import { type Messages, printable, quote } from '../format.ts';
import { didYouMean, number } from './grammar.ts';

export const levelMistakes: Messages<Cause> = {
  'too-big': ({ most }) => `The file is larger than the limit of ${number(most)} bytes.`,
  'empty-file': () => 'The file is empty.',
  'not-xml': ({ detail }) => `This is not well-formed XML: ${printable(detail.slice(0, 200))}.`,
  'too-deep': () => 'The elements are nested too deeply.',
  entity: () => 'Entity declarations are not allowed.',
  'too-many-elements': ({ most }) => `Too many elements: a level holds at most ${number(most)} zombies.`,
  'too-many-waves': ({ most }) => `A level has at most ${number(most)} waves.`,
  'too-many-zombies': ({ most }) => `A level has at most ${number(most)} zombies.`,
  'wave-too-big': ({ most }) => `A wave has at most ${number(most)} zombies.`,
  'no-waves': () => 'The level has no waves.',
  'empty-wave': () => 'This wave is empty: it needs at least one zombie.',
  'not-whole': ({ field, typed }) => `${field} must be a whole number, not ${quote(typed)}.`,
  'out-of-range': ({ field, typed, min, max }) =>
    `${field} must be from ${min} to ${number(max)}, not ${quote(typed)}.`,
  'text-too-long': ({ field, most }) => `${field} is longer than ${number(most)} characters.`,
  'unknown-element': ({ typed, nearest }) => `Unknown element ${quote(typed)}.${didYouMean(nearest && `<${nearest}>`)}`,
  'misplaced-element': ({ element, belongsIn }) => `<${element}> belongs inside <${belongsIn}>.`,
  'unknown-attribute': ({ typed, element, nearest }) =>
    `Unknown attribute ${quote(typed)} in <${element}>.${didYouMean(nearest && quote(nearest))}`,
  'missing-attribute': ({ field, element }) => `<${element}> needs the attribute "${field}".`,
  'repeated-attribute': ({ field, element }) => `<${element}> gives "${field}" twice.`,
  'unknown-plant': ({ typed, nearest }) => `Unknown plant ${quote(typed)}.${didYouMean(nearest && quote(nearest))}`,
  'unknown-zombie': ({ typed, nearest }) => `Unknown zombie ${quote(typed)}.${didYouMean(nearest && quote(nearest))}`,
  'stray-text': ({ typed, element }) => `The text ${quote(typed)} doesn't belong in <${element}>.`,
  'tile-taken': ({ x, y }) => `There are two plants on the tile (${x}, ${y}).`,
  'more-mistakes': () => 'There are more mistakes from here on.',
};

export const saveFaults: Messages<SaveFault> = {
  'too-big': ({ most }) => `it is larger than the limit of ${number(most)} bytes`,
  'not-json': () => 'it is damaged or cut short',
  'not-a-save': () => 'it is not a saved lawn game',
  'newer-version': ({ version }) => `it is from a newer version of the game (format ${version}), so update to open it`,
  'bad-field': ({ field }) => `it is damaged: ${quote(field)} is missing or wrong`,
  'bad-move': (fault) => `it is damaged: move ${fault.number}, ${quote(fault.move)}, can't be played`,
};
