import type { XmlFault } from '../../lawn/level/mistakes.ts';
import type * as english from '../en/mistakes.ts';
import { printable, quote } from '../format.ts';
import { didYouMean, number } from './grammar.ts';

const XML_FAULTS: Record<XmlFault['fault'], (name: string) => string> = {
  'curly-quote': (sign) => `${sign} è una virgoletta tipografica. Metti i valori tra virgolette dritte (")`,
  'unquoted-value': () => 'un attributo vuole un valore tra virgolette, come in sun="100"',
  'unclosed-quote': () => 'manca una virgoletta di chiusura, o un valore contiene un <, che si scrive &lt;',
  twice: (name) => `l'attributo "${name}" compare due volte`,
  'bare-ampersand': () => 'una & da sola si scrive &amp;',
  'unknown-entity': (name) => `${name} non esiste in XML. Scrivi il carattere stesso, o &amp; per una &`,
  'bare-bracket': () => 'questo < non apre né un elemento né un commento (<!-- … -->). In un testo si scrive &lt;',
  'odd-space': () => 'questo è uno spazio unificatore o invisibile. Scrivine uno normale',
  'bad-character': () => 'questo è un carattere di controllo, che XML non ammette',
  'unclosed-tag': (name) => `al tag di <${name}> qui manca un >, oppure uno spazio o una virgoletta è fuori posto`,
  'no-end-tag': (name) =>
    `<${name}> non viene chiuso: manca </${name}>, con le stesse maiuscole, o la / di <${name} />`,
  'no-root': () => 'deve cominciare con <LevelInfo>. Salvalo come testo semplice in UTF-8, non come documento',
  'after-root': () => "c'è altro dopo la fine del livello. Un file contiene un solo <LevelInfo>",
  'bad-comment': () => 'un commento finisce con --> e non contiene --',
  'late-declaration': () => "<?xml … ?> va proprio all'inizio, una volta sola",
  'bad-declaration': () => 'la prima riga deve essere <?xml version="1.0" encoding="UTF-8"?>, oppure mancare',
  other: () => 'qui la sintassi è sbagliata o incompleta',
};

export const levelMistakes: typeof english.levelMistakes = {
  'too-big': ({ most }) => `Il file supera il limite di ${number(most)} byte.`,
  'empty-file': () => 'Il file è vuoto.',
  'not-xml': ({ fault, name }) => `Non è XML ben formato: ${XML_FAULTS[fault](printable(name))}.`,
  'too-deep': () => 'Gli elementi sono annidati troppo in profondità.',
  entity: () => 'Le dichiarazioni di entità non sono ammesse.',
  'too-many-elements': ({ most }) => `Troppi elementi: un livello contiene al massimo ${number(most)} zombie.`,
  'too-many-waves': ({ most }) => `Un livello ha al massimo ${number(most)} ondate.`,
  'too-many-zombies': ({ most }) => `Un livello ha al massimo ${number(most)} zombie.`,
  'wave-too-big': ({ most }) => `Un'ondata ha al massimo ${number(most)} zombie.`,
  'no-waves': () => 'Il livello non ha ondate.',
  'empty-wave': () => "Quest'ondata è vuota: serve almeno uno zombie.",
  'not-whole': ({ field, typed }) => `${field} deve essere un numero intero, non ${quote(typed)}.`,
  'out-of-range': ({ field, typed, min, max }) =>
    `${field} deve andare da ${min} a ${number(max)}, non ${quote(typed)}.`,
  'text-too-long': ({ field, most }) => `${field} supera i ${number(most)} caratteri.`,
  'unknown-element': ({ typed, nearest }) =>
    `Elemento sconosciuto ${quote(typed)}.${didYouMean(nearest && `<${nearest}>`)}`,
  'misplaced-element': ({ element, belongsIn }) => `<${element}> va dentro <${belongsIn}>.`,
  'unknown-attribute': ({ typed, element, nearest }) =>
    `Attributo sconosciuto ${quote(typed)} in <${element}>.${didYouMean(nearest && quote(nearest))}`,
  'missing-attribute': ({ field, element }) => `<${element}> richiede l'attributo "${field}".`,
  'repeated-attribute': ({ field, element }) => `<${element}> indica "${field}" due volte.`,
  'unknown-plant': ({ typed, nearest }) =>
    `Pianta sconosciuta ${quote(typed)}.${didYouMean(nearest && quote(nearest))}`,
  'unknown-zombie': ({ typed, nearest }) =>
    `Zombie sconosciuto ${quote(typed)}.${didYouMean(nearest && quote(nearest))}`,
  'stray-text': ({ typed, element }) => `Il testo ${quote(typed)} non va dentro <${element}>.`,
  'tile-taken': ({ x, y }) => `Ci sono due piante sulla casella (${x}, ${y}).`,
  'more-mistakes': () => 'Da qui in poi ci sono altri errori.',
};

export const saveFaults: typeof english.saveFaults = {
  'too-big': ({ most }) => `supera il limite di ${number(most)} byte`,
  'not-json': () => 'è danneggiato o incompleto',
  'not-a-save': () => 'non è una partita salvata del prato',
  'newer-version': ({ version }) =>
    `viene da una versione più recente del gioco (formato ${version}): aggiorna per aprirlo`,
  'bad-field': ({ field }) => `è danneggiato: ${quote(field)} manca o è sbagliato`,
  'bad-move': (fault) => `è danneggiato: la mossa ${fault.number}, ${quote(fault.move)}, non si può giocare`,
};
