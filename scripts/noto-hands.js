import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

const MODULE = 'virtual:hands';
const ICONS = {
  rock: 'raised-fist',
  paper: 'raised-hand',
  scissors: 'victory-hand',
  lizard: 'pinching-hand',
  spock: 'vulcan-salute',
};
/** Each layer of a Noto hand, by its colour there. */
const FILLS = { skin: '#ffca28', shade: '#faa700', creases: '#b55e19' };

function layersOf({ body }) {
  const painted = [...body.matchAll(/<g fill="(#\w+)".*?<\/g>|<path fill="(#\w+)".*?\/>/g)];
  const paths = (fill) =>
    painted
      .filter(([, ofGroup, ofPath]) => (ofGroup ?? ofPath) === fill)
      .flatMap(([markup]) => [...markup.matchAll(/ d="([^"]+)"/g)].map(([, path]) => path));
  const layers = Object.entries(FILLS).map(([layer, fill]) => [layer, paths(fill)]);
  if (layers.some(([, found]) => found.length === 0)) throw new Error('Noto Emoji has changed how it draws a hand.');
  return Object.fromEntries(layers);
}

/** Gives the page the outlines of five hands, to colour as it likes, and none of Noto Emoji's other megabytes. */
export const notoHands = {
  name: 'noto-hands',
  resolveId: (source) => (source === MODULE ? `\0${MODULE}` : null),
  load(id) {
    if (id !== `\0${MODULE}`) return null;
    const { icons } = require('@iconify-json/noto/icons.json');
    const hands = Object.entries(ICONS).map(([gesture, icon]) => [gesture, layersOf(icons[icon])]);
    return `export default ${JSON.stringify(Object.fromEntries(hands))};`;
  },
};
