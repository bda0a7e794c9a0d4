import { parseXml, type XmlElement, XmlError } from '@rgrove/parse-xml';
import { COLUMNS, LANES } from '../board.ts';
import { LEVEL_LIMITS } from './level.ts';
import type { Finding } from './mistakes.ts';
import { explainXmlError } from './xml-faults.ts';

/** No level within the limits needs more. A tree of the million that fit in a file would exhaust the memory. */
const MOST_ELEMENTS = LEVEL_LIMITS.zombies + 2 * LEVEL_LIMITS.waves.max + COLUMNS * LANES + 1;

/** Comments and CDATA, which are stepped over, and the starts of entity declarations, elements and instructions. */
const MARKUP = /<!--[\s\S]*?(?:-->|$)|<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|(?<entity><!ENTITY)|(?<element><[^!/])/gi;

/** One emoji anywhere makes the parser several times slower and hungrier, so it is given two stand-ins for each. */
const ASTRAL = /[\u{10000}-\u{10FFFF}]/gu;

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
  const xml = text.trimStart().replace(ASTRAL, '\uFFFD\uFFFD');
  const shift = text.length - xml.length;
  try {
    const root = xml === '' ? null : parseXml(xml, { includeOffsets: true }).root;
    return root ? { root, shift } : { at: 0, cause: { code: 'empty-file' } };
  } catch (error) {
    if (error instanceof RangeError) return { at: shift, cause: { code: 'too-deep' } };
    if (!(error instanceof XmlError)) throw error;
    const detail = error.message.replace(/ \(line \d+, column \d+\)[\s\S]*/, '');
    const { at, cause } = explainXmlError(xml, detail, error.pos);
    return { at: shift + at, cause };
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

/** An attribute's value, given with its quotes as the file has it, and as the tree has it: without its emoji. */
export function attributeValue(quoted: string, parsed: string): string {
  if (parsed.length > LEVEL_LIMITS.text || quoted.search(ASTRAL) < 0) return parsed;
  return parseXml(`<element value=${quoted}/>`).root?.attributes.value ?? parsed;
}
