import type { Sentence } from '../../rps/sentences.ts';
import type { rps as english } from '../en/rps.ts';

const gestures = { rock: 'Sasso', paper: 'Carta', scissors: 'Forbici', lizard: 'Lucertola', spock: 'Spock' };

const WITH_ARTICLE = {
  rock: 'il Sasso',
  paper: 'la Carta',
  scissors: 'le Forbici',
  lizard: 'la Lucertola',
  spock: 'Spock',
};

const VERBS: Record<Sentence['verb'], string> = {
  cuts: 'tagliano',
  covers: 'avvolge',
  crushes: 'schiaccia',
  poisons: 'avvelena',
  smashes: 'rompe',
  decapitates: 'decapitano',
  eats: 'mangia',
  disproves: 'smentisce',
  vaporizes: 'vaporizza',
};

export const rps: typeof english = {
  title: 'Sasso-Carta-Forbici-Lucertola-Spock',
  gestures,
  modes: { regular: 'Normale', extra: 'Extra' },
  opponents: {
    random: { name: 'Casuale', about: 'gioca del tutto a caso' },
    rookie: { name: 'Novellino', about: "ha un'abitudine che puoi scoprire" },
    mindreader: { name: 'Indovino', about: 'scopre le tue abitudini e gioca per vincere' },
  },
  friend: { name: 'Un amico', about: 'in due, su questo dispositivo' },
  outcomes: { win: 'Vinci la mano.', draw: 'Pareggio.', lose: 'Perdi la mano.' },
  tally: { rounds: 'Mani', wins: 'Vittorie', draws: 'Pareggi', losses: 'Sconfitte' },
  length: (bestOf) => (bestOf === null ? 'Gioco libero' : `Al meglio di ${bestOf}`),
  percent: (value) => `${String(Number(value.toFixed(1))).replace('.', ',')}%`,
  sentence: ({ winner, verb, loser }) =>
    `${WITH_ARTICLE[winner]} ${VERBS[verb]} ${WITH_ARTICLE[loser]}`.replace(/^./, (first) => first.toUpperCase()),
  draw: (gesture) => `${gestures[gesture]} contro ${gestures[gesture]}`,
};
