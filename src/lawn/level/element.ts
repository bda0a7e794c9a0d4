import { XmlElement, XmlText } from '@rgrove/parse-xml';
import { nearestWord } from '../../core/words.ts';
import type { Cause, Finding } from './mistakes.ts';
import { SETTING_NAMES } from './setting.ts';
import type { Field } from './values.ts';
import { attributeValue } from './xml.ts';

/** The elements of a level file: in each place where one belongs, its attributes. */
const GRAMMAR = [
  { name: 'LevelInfo', parent: null, attributes: SETTING_NAMES },
  { name: 'Plant', parent: 'LevelInfo', attributes: ['type', 'x', 'y'] },
  { name: 'WaveInfo', parent: 'LevelInfo', attributes: [] },
  { name: 'NumZombies', parent: 'WaveInfo', attributes: [] },
  { name: 'Wave', parent: 'WaveInfo', attributes: [] },
  { name: 'Zombie', parent: 'Wave', attributes: ['type', 'lane', 'turn', 'count'] },
  { name: 'Zombie', parent: 'LevelInfo', attributes: ['type', 'x', 'y', 'health'] },
] as const;

type Rule = (typeof GRAMMAR)[number];
type ElementName = Rule['name'];
type AttributeName = Rule['attributes'][number];

const ATTRIBUTE = /(\s+)([^\s=/>]+)\s*=\s*("[^"]*"|'[^']*')/y;
const EDITORS_ATTRIBUTE = /^(xmlns$|xmlns:|xsi:|xml:)/i;
const MOST_FINDINGS = 1_000;

/** One reading of one file, which collects every mistake instead of stopping at the first. */
export class Reading {
  readonly findings: Finding[] = [];
  readonly text: string;
  readonly #shift: number;

  constructor(text: string, shift: number) {
    this.text = text;
    this.#shift = shift;
  }

  get isFull(): boolean {
    return this.findings.length > MOST_FINDINGS;
  }

  placeOf(node: XmlElement | XmlText): number {
    return node.start + this.#shift;
  }

  report(at: number, cause: Cause): undefined {
    if (this.isFull) return;
    this.findings.push({ at, cause: this.findings.length < MOST_FINDINGS ? cause : { code: 'more-mistakes' } });
  }

  /** The element, if it is one that belongs in `parent`. */
  open(node: XmlElement, parent: ElementName | null): Element | undefined {
    if (this.isFull) return undefined;
    const rules = GRAMMAR.filter(({ name }) => name.toLowerCase() === node.name.toLowerCase());
    const rule = rules.find((candidate) => candidate.parent === parent && !isMeantElsewhere(node, candidate, rules));
    if (rule) return new Element(this, node, rule);
    const home = rules.find((candidate) => candidate.parent !== parent && !isMeantElsewhere(node, candidate, rules));
    if (home?.parent) {
      return this.report(this.placeOf(node), { code: 'misplaced-element', element: home.name, belongsIn: home.parent });
    }
    const expected = GRAMMAR.filter((known) => known.parent === parent).map(({ name }) => name);
    const nearest = nearestWord(node.name, expected);
    return this.report(this.placeOf(node), { code: 'unknown-element', typed: node.name, nearest });
  }
}

/** Whether its attributes are those that it would have in another place, as with a `lane` on a zombie outside a wave. */
function isMeantElsewhere(node: XmlElement, rule: Rule, namesakes: readonly Rule[]): boolean {
  if (namesakes.length === 1) return false;
  const typed = Object.keys(node.attributes).map((name) => name.toLowerCase());
  const fits = ({ attributes }: Rule): boolean => typed.every((name) => attributes.some((known) => known === name));
  return !fits(rule) && namesakes.some(fits);
}

/** An element whose name, attributes and children have been checked against the grammar, in any letter case. */
export class Element {
  readonly name: ElementName;
  readonly children: Element[] = [];
  /** Whether a child was refused: one that seems to be missing may then only be misspelt. */
  hasBadChild = false;
  readonly #reading: Reading;
  readonly #node: XmlElement;
  readonly #attributes = new Map<string, Field>();

  constructor(reading: Reading, node: XmlElement, rule: Rule) {
    this.name = rule.name;
    this.#reading = reading;
    this.#node = node;
    this.#readAttributes(rule.attributes);
    this.#readChildren();
  }

  /** The text between its tags. */
  get content(): Field {
    return { name: this.name, text: this.#node.text, refuse: (cause) => this.refuse(cause) };
  }

  optional(name: AttributeName): Field | undefined {
    return this.#attributes.get(name);
  }

  required(name: AttributeName): Field | undefined {
    return this.optional(name) ?? this.refuse({ code: 'missing-attribute', field: name, element: this.name });
  }

  refuse(cause: Cause): undefined {
    return this.#reading.report(this.#reading.placeOf(this.#node), cause);
  }

  #readAttributes(known: readonly string[]): void {
    const element = this.name;
    for (const { typed, quoted, at } of this.#attributesAsWritten()) {
      if (this.#reading.isFull) return;
      if (EDITORS_ATTRIBUTE.test(typed)) continue;
      const name = typed.toLowerCase();
      const refuse = (cause: Cause): undefined => this.#reading.report(at, cause);
      if (!known.includes(name))
        refuse({ code: 'unknown-attribute', typed, element, nearest: nearestWord(name, known) });
      else if (this.#attributes.has(name)) refuse({ code: 'repeated-attribute', field: name, element });
      else
        this.#attributes.set(name, { name, text: attributeValue(quoted, this.#node.attributes[typed] ?? ''), refuse });
    }
  }

  /** The parser gives no places for attributes, so they are found again in the tag, which is known to be well formed. */
  *#attributesAsWritten(): Generator<{ typed: string; quoted: string; at: number }> {
    const { text } = this.#reading;
    ATTRIBUTE.lastIndex = this.#reading.placeOf(this.#node) + '<'.length + this.#node.name.length;
    for (let match = ATTRIBUTE.exec(text); match; match = ATTRIBUTE.exec(text)) {
      const [, gap = '', typed = '', quoted = ''] = match;
      yield { typed, quoted, at: match.index + gap.length };
    }
  }

  #readChildren(): void {
    for (const node of this.#node.children) {
      if (node instanceof XmlElement) {
        const child = this.#reading.open(node, this.name);
        if (child) this.children.push(child);
        else this.hasBadChild = true;
      } else if (node instanceof XmlText && this.name !== 'NumZombies' && node.text.trim() !== '') {
        const at = this.#reading.placeOf(node) + node.text.search(/\S/);
        this.#reading.report(at, { code: 'stray-text', typed: node.text.trim(), element: this.name });
      }
    }
  }
}
