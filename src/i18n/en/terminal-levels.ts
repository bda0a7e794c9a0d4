import type { Range } from '../../lawn/level/level.ts';
import { quote } from '../format.ts';
import { count, didYouMean, number, or } from './grammar.ts';

export const levels = {
  askLevel: 'Level',
  campaign: (title: string, player: string, stars: number, most: number): string =>
    `${title} · ${player} · ${stars} of ${most} stars`,
  starRules: 'One star for a win, two without hints or mowers, three for that within par.',
  level: 'Level',
  kind: 'Kind',
  waves: 'Waves',
  zombies: 'Zombies',
  kinds: { classic: 'classic', campaign: 'campaign', own: 'your own' },
  notYours: (typed: string, nearest?: string): string =>
    `None of your own levels is named ${quote(typed)}, and built-in ones can't be deleted.${didYouMean(nearest && quote(nearest))}`,
  notInCampaign: (typed: string, levels: number, nearest?: string): string =>
    `The campaign has levels 1 to ${levels}, and none is ${quote(typed)}.${didYouMean(nearest && quote(nearest))}`,
  growing: 'Growing a level…',
  askRestOfCode: 'That code is cut short. Paste the rest, or press Enter:',
  broken: 'has mistakes',
  otherLevels: (difficulties: readonly string[]): string =>
    `Type a level's name; ${or(difficulties)} for a fresh one; endless:SEED; or a file or a share code.`,
  valid: (file: string, waves: number, zombies: number): string =>
    `${file}: OK, ${count(waves, 'wave')}, ${count(zombies, 'zombie')}.`,
};

export const saves = {
  title: (player: string): string => `Saves and unfinished games · ${player}`,
  save: 'Save',
  game: 'Unfinished game',
  when: 'When',
  noSaves: 'No saves.',
  noGames: 'No unfinished games.',
  howTo: [
    'To go on:  rpz lawn --load SAVE, rpz lawn --continue ID, rpz rps --continue ID',
    'To delete: rpz lawn saves --delete SAVE|ID',
  ],
};

export const builder = {
  askName: 'Name of the level:',
  orEdit: 'Answer "edit" to lay out the lawn yourself, with any plant or zombie and a move limit.',
  askWaves: 'Number of waves',
  askZombies: (wave: number): string => `Zombies in wave ${wave}`,
  within: (question: string, { min, max }: Range): string => `${question} (${min} to ${number(max)}):`,
  answer: 'It',
  needsWaves:
    'The input ended before the level was whole, so nothing was written. Give --waves, as in --waves 5,10,15.',
  exists: (name: string): string => `"${name}" already exists.`,
  useForce: 'Choose another name, or use --force to replace it.',
  chooseAnother: 'It is left as it is. Choose another name.',
  written: (name: string): string => `Written. Play it with: rpz lawn --level ${name}`,
  howToEdit: (name: string): string => `Edit it with: rpz lawn level edit ${name}`,
  tryAnotherSeed: (seed: string): string => `Its lanes come from the seed ${quote(seed)}. Another --seed draws others.`,
  checking: (seed: string): string => `Checking that it can be won, with seed ${seed}…`,
  askWatch: 'Watch the solution?',
  watchLater: (name: string, seed: string): string => `Watch a solution with: rpz lawn watch ${name} --seed ${seed}`,
};
