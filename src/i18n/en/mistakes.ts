import type { Cause, XmlFault } from '../../lawn/level/mistakes.ts';
import type { SaveFault } from '../../lawn/save.ts';
import { type Messages, printable, quote } from '../format.ts';
import { didYouMean, number } from './grammar.ts';

const XML_FAULTS: Record<XmlFault['fault'], (name: string) => string> = {
  'curly-quote': (sign) => `${sign} is a word processor's quote. Put values between straight ones (")`,
  'unquoted-value': () => 'an attribute needs a value in quotes, as in sun="100"',
  'unclosed-quote': () => 'a closing quote is missing, or a value holds a <, which is written &lt;',
  twice: (name) => `the attribute "${name}" is given twice`,
  'bare-ampersand': () => 'a & by itself is written &amp;',
  'unknown-entity': (name) => `${name} is not known in XML. Type the character itself, or &amp; for a &`,
  'bare-bracket': () => 'this < starts no element or comment (<!-- … -->). In a text it is written &lt;',
  'odd-space': () => 'this is a no-break or invisible space. Type an ordinary one',
  'bad-character': () => "this is a control character, which XML can't hold",
  'unclosed-tag': (name) => `the tag of <${name}> needs a > here, or a space or a quote is out of place`,
  'no-end-tag': (name) =>
    `<${name}> is never closed: </${name}> is missing, in the same letter case, or the / of <${name} />`,
  'no-root': () => 'it should start with <LevelInfo>. Save it as plain text in UTF-8, not as a document',
  'after-root': () => 'there is more after the end of the level. A file holds one <LevelInfo>',
  'bad-comment': () => 'a comment ends with -->, and has no -- inside it',
  'late-declaration': () => '<?xml … ?> belongs at the very start, once',
  'bad-declaration': () => 'the first line should be <?xml version="1.0" encoding="UTF-8"?>, or left out',
  other: () => 'the markup here is broken or unfinished',
};

export const levelMistakes: Messages<Cause> = {
  'too-big': ({ most }) => `The file is larger than the limit of ${number(most)} bytes.`,
  'empty-file': () => 'The file is empty.',
  'not-xml': ({ fault, name }) => `This is not well-formed XML: ${XML_FAULTS[fault](printable(name))}.`,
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
