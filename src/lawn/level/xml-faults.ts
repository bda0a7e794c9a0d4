// Why a text is not XML. The parser says, in English, what it expected; a person needs to hear what they typed.
import type { Finding, XmlFault } from './mistakes.ts';

/** By the parser's words. What a pattern captures is the `name` that the fault is about. */
const BY_MESSAGE: readonly (readonly [XmlFault['fault'], RegExp])[] = [
  ['bare-ampersand', /^(?:Unterminated|Invalid character) reference/],
  ['unknown-entity', /^Named entity isn't defined: (.*)/],
  ['unquoted-value', /^Attribute value expected/],
  ['unclosed-quote', /^Unescaped `<`|^Unclosed attribute|^Missing end quote/],
  ['twice', /^Duplicate attribute: (.*)/],
  ['unclosed-tag', /^Unclosed (?:start|end) tag for element `?([^`]*)/],
  ['no-end-tag', /^Missing end tag for element (.*)/],
  ['bad-comment', /comment/],
  ['late-declaration', /^XML declaration isn't allowed/],
  ['bad-declaration', /XML declaration|XML version|version number|encoding name|standalone/],
  ['no-root', /^Root element/],
  ['after-root', /^Extra content/],
  ['bad-character', /invalid character$/i],
];

const IN_A_TAG: readonly XmlFault['fault'][] = ['unquoted-value', 'unclosed-quote', 'unclosed-tag', 'bad-declaration'];
/** Where a value's opening or closing quote belongs. */
const CURLY_QUOTE = /(?<==\s?)[“”„‘’«»″]|[“”‘’«»″](?=\s?[/?]?>|\s[\w:]+\s?=)/;
const LONGEST_NAME = 60;

/** `detail` and `at` are the parser's message and place. */
export function explainXmlError(xml: string, detail: string, at: number): Finding {
  const found = (fault: XmlFault['fault'], place = at, name = ''): Finding => ({
    at: place,
    cause: { code: 'not-xml', detail, fault, name: name.slice(0, LONGEST_NAME) },
  });
  const [fault, pattern] = BY_MESSAGE.find(([, known]) => known.test(detail)) ?? (['other'] as const);

  if (IN_A_TAG.includes(fault)) {
    const tagStart = Math.max(0, xml.lastIndexOf('<', at - 1));
    const curly = CURLY_QUOTE.exec(xml.slice(tagStart, at + 1));
    if (curly) return found('curly-quote', tagStart + curly.index, curly[0]);
  }
  if (/[^\S \t\n]|\u200B/.test(xml.charAt(at))) return found('odd-space');
  if (fault === 'bare-ampersand') return found(fault, xml.lastIndexOf('&', at - 1));
  if (fault === 'no-end-tag' && /^<[^/]/.test(xml.slice(at, at + 2))) return found('bare-bracket');
  return found(fault, at, pattern?.exec(detail)?.[1]);
}
