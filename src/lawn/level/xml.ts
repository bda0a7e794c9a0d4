import { parseXml, type XmlElement, XmlError } from '@rgrove/parse-xml';
import { COLUMNS, LANES } from '../board.ts';
import { LEVEL_LIMITS } from './level.ts';
import type { Finding } from './mistakes.ts';

/** No level within the limits needs more. A tree of the million that fit in a file would exhaust the memory. */
const MOST_ELEMENTS = LEVEL_LIMITS.zombies + 2 * LEVEL_LIMITS.waves.max + COLUMNS * LANES + 1;

/** Comments and CDATA, which are stepped over, and the starts of entity declarations, elements and instructions. */
const MARKUP = /<!--[\s\S]*?(?:-->|$)|<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|(?<entity><!ENTITY)|(?<element><[^!/])/gi;

export interface Document {
  readonly root: XmlElement;
  /** Added to a node's offset, it gives the node's place in the file's text. */
  readonly shift: number;
}

/** The tree of a level file, or the one reason why there is none. */
export function parseDocument(text: string): Document | Finding {
  const hazard = findHazard(text);
  if (hazard) return hazard;

  // XML allows nothing before its declaration, but people leave blank lines there.
  const xml = text.trimStart();
  const shift = text.length - xml.length;
  try {
    const root = xml === '' ? null : parseXml(xml, { includeOffsets: true }).root;
    return root ? { root, shift } : { at: 0, cause: { code: 'empty-file' } };
  } catch (error) {
    if (error instanceof RangeError) return { at: shift, cause: { code: 'too-deep' } };
    if (!(error instanceof XmlError)) throw error;
    const detail = error.message.replace(/ \(line \d+, column \d+\)[\s\S]*/, '');
    return { at: shift + indexOfCharacter(xml, error.pos), cause: { code: 'not-xml', detail } };
  }
}

function findHazard(text: string): Finding | undefined {
  let elements = 0;
  for (const { index: at, groups } of text.matchAll(MARKUP)) {
    if (groups?.entity) return { at, cause: { code: 'entity' } };
    if (groups?.element && ++elements > MOST_ELEMENTS) {
      return { at, cause: { code: 'too-many-elements', most: LEVEL_LIMITS.zombies } };
    }
  }
  return undefined;
}

/** The parser counts an emoji as one character; a string's index counts it as two. */
function indexOfCharacter(text: string, characters: number): number {
  let index = 0;
  for (let seen = 0; seen < characters; seen++) index += (text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1;
  return index;
}
