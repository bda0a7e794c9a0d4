import { describe, expect, test } from 'vitest';
import { solver as english } from '../../src/i18n/en/solver.ts';
import { solver as italian } from '../../src/i18n/it/solver.ts';
import { CAMPAIGN_IDS } from '../../src/lawn/campaign.ts';
import { PLANT_TYPES } from '../../src/lawn/plants.ts';
import { explainHint, findWinningLine } from '../../src/lawn/solver/hint.ts';
import { replay } from '../../src/lawn/solver/line.ts';
import { shippedLine } from '../../src/lawn/solver/shipped.ts';
import { startOf } from '../../src/lawn/state.ts';
import { ZOMBIE_TYPES } from '../../src/lawn/zombies.ts';
import { lawn } from '../lawn/scenario.ts';
import { after, dealt, levelOf, movesOf, skips } from './support.ts';

const asTheyAre = (words) => Object.fromEntries(words.map((word) => [word, word]));
const NAMES = { plants: asTheyAre(PLANT_TYPES), zombies: asTheyAre(ZOMBIE_TYPES) };

describe('hints', () => {
  test.each(CAMPAIGN_IDS)('on %s follow its line with no search, each with a reason', (id) => {
    const level = { ...dealt(id), name: 'In another language' };
    const line = shippedLine(level);
    for (let turn = 0; turn < line.length; turn++) {
      const played = line.slice(0, turn);
      if (turn % 5 === 0) expect(findWinningLine(level, played, { work: 0 })).toEqual(line.slice(turn));
      const reason = explainHint(after(level, played), line.slice(turn));
      expect(reason.kind).not.toBe('in-reserve');
      for (const words of [english, italian]) expect(words.hintReason(reason, NAMES)).not.toMatch(/undefined|NaN/);
    }
  });

  test('there is none once the game is beyond saving, or over', () => {
    const level = dealt('one-blast');
    // With no limit on the work, only a proof can end the search.
    expect(findWinningLine(level, skips(18), { work: Infinity })).toBeUndefined();
    expect(findWinningLine(level, shippedLine(level))).toBeUndefined();
  });
});

describe('reasons', () => {
  const PEA = '<Plant type="peashooter" x="0" y="2"/>';
  const WALL = '<Plant type="wallnut" x="0" y="2"/>';

  test.each([
    [50, '', ['basic 2 1'], ['s 0 0', ...Array(7).fill('skip'), 'p 0 2'], 'It makes 150 sun for later.'],
    [100, '', ['basic 2 1'], ['p 0 2'], 'It shoots the basic that is due in lane 2.'],
    [175, '', ['football 2 1'], ['sp 0 2'], 'It shoots and slows the football that is due in lane 2.'],
    [50, PEA, ['football 2 1'], ['wn 8 2'], 'It holds up the football in lane 2 for 9 turns.'],
    [50, PEA, ['football 2 1'], ['s 8 2'], 'It holds up the football in lane 2 for 3 turns.'],
    [75, '', ['basic 2 1 3'], ['pm 8 2'], 'It will be armed in time, and blows up under 3 zombies at once in 2 turns.'],
    [125, '', ['gargantuar 2 1'], ['hs 7 2'], 'The gargantuar in lane 2 will bite it and change sides.'],
    [100, WALL, ['basic 2 1'], ['remove 0 2', 'p 0 2'], 'That makes room for a peashooter.'],
    [75, '', ['basic 2 1'], ['skip', 'skip', 'skip', 'skip', 'p 0 2'], 'Save up for a peashooter in 4 turns.'],
    [100, '', ['basic 2 1'], ['skip', 'p 0 2'], 'Keep your sun for now: you will plant a peashooter next turn.'],
    [0, PEA, ['basic 2 1'], [], 'Nothing more is needed: the lawn wins by itself in 6 turns.'],
  ])('with %i sun, %s %j, %j: %s', (sun, planted, zombies, moves, sentence) => {
    const start = startOf(levelOf(`sun="${sun}"`, zombies, planted));
    const { line } = replay(start, movesOf(...moves));
    expect(english.hintReason(explainHint(start, line), NAMES)).toBe(sentence);
  });

  const _ = '. . . . . . . . .';

  // biome-ignore format: a row is a lawn, the moves, and the reason in each language
  test.each([
    [`. . . Z . . . . . / P . . . . . . . .`, ['g 3 0'], 'It sends the basic from lane 0 into lane 1, where the peashooter gets at it.', 'Devia lo basic dalla corsia 0 alla 1, dove lo aspetta uno peashooter.'],
    [`. . . . . . . . DO4 / P . . . . . . . .`, ['p 0 0'], 'Its shot drives the dodger from lane 0 into lane 1, where the peashooter gets at it.', 'Il suo colpo spinge lo dodger dalla corsia 0 alla 1, dove lo aspetta uno peashooter.'],
    ['. . . FZ2+FZ2 . SW . . .', ['sb 2 0'], 'It throws the football in lane 0, with 1 more, back to column 5, where the spikeweed gets at it.', 'Ricaccia lo football della corsia 0, con un altro, alla colonna 5, dove lo aspetta un spikeweed.'],
    ['. . . . Z4+Z4 . . . .', ['sw 3 0'], 'It deals 8 damage in all to what walks over it in lane 0.', 'Infligge in tutto 8 danni a chi ci passa sopra nella corsia 0.'],
    [`${_} / . . . . . BZ . . .`, ['cb 4 0'], 'It goes off next turn, and catches the bucket in lane 1.', 'Esplode al prossimo turno e investe lo bucket nella corsia 1.'],
    ['P . . . . . . . FZ', ['tw 1 0'], 'It doubles 5 shots in lane 0.', 'Raddoppia 5 colpi nella corsia 0.'],
    [`. . . . . . . . Z / ${_} / . . . . . . . . Z`, ['tp 0 1'], 'It shoots zombies in lanes 0 and 2.', 'Colpisce gli zombie nelle corsie 0 e 2.'],
    [`${_} / . . . . . . . . Z`, ['tp 0 0'], 'It shoots the basic in lane 1.', 'Colpisce lo basic nella corsia 1.'],
    ['. TW . . . . . . BZ', ['sp 0 0'], 'It shoots the bucket in lane 0.', 'Colpisce lo bucket nella corsia 0.'],
    ['P . . . VZ . . . .', ['wn 4 0'], 'The vaulter in lane 0 uses up its pole on it, and is slower from then on.', "Per saltare questa pianta lo vaulter nella corsia 0 perde l'asta, e poi va più piano."],
    ['P . PM . DO . . . .', ['remove 0 0'], 'This win needs it not to shoot the dodger in lane 0.', 'Per vincere così, non deve colpire lo dodger nella corsia 0.'],
    ['SP TW . . . . . . FZ', ['remove 1 0'], 'This win needs the shots in lane 0 to arrive as they were fired.', 'Per vincere così, i colpi nella corsia 0 devono arrivare come sono partiti.'],
  ])('on %s, %j: %s', (picture, moves, ...sentences) => {
    const start = startOf({ ...lawn(picture).state.level, plants: PLANT_TYPES, mowers: [], waves: [[]] });
    const reason = explainHint(start, replay(start, movesOf(...moves)).line);
    expect([english, italian].map((words) => words.hintReason(reason, NAMES))).toEqual(sentences);
  });
});
