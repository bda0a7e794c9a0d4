import type * as english from '../en/terminal-levels.ts';
import { quote } from '../format.ts';
import { count, didYouMean, number, or } from './grammar.ts';

export const levels: typeof english.levels = {
  askLevel: 'Livello',
  campaign: (title, player, stars, most) => `${title} · ${player} · ${count(stars, 'stella', 'stelle')} su ${most}`,
  starRules: 'Una stella se vinci, due senza indizi né tosaerba, tre anche entro il par.',
  level: 'Livello',
  kind: 'Tipo',
  waves: 'Ondate',
  zombies: 'Zombie',
  kinds: { classic: 'classico', campaign: 'campagna', own: 'tuo' },
  notYours: (typed, nearest) =>
    `Nessuno dei tuoi livelli si chiama ${quote(typed)}, e quelli del gioco non si possono eliminare.${didYouMean(nearest && quote(nearest))}`,
  notInCampaign: (typed, last, nearest) =>
    `La campagna ha i livelli da 1 a ${last}, e nessuno è ${quote(typed)}.${didYouMean(nearest && quote(nearest))}`,
  growing: 'Sta crescendo un livello…',
  askRestOfCode: 'Il codice è incompleto. Incolla il resto, o premi Invio:',
  broken: 'con errori',
  otherLevels: (difficulties) =>
    `Scrivi il nome di un livello; ${or(difficulties)} per uno nuovo (facile, medio, difficile, per esperti); endless:SEME; oppure un file o un codice.`,
  valid: (file, waves, zombies) => `${file}: OK, ${count(waves, 'ondata', 'ondate')}, ${number(zombies)} zombie.`,
};

export const saves: typeof english.saves = {
  title: (player) => `Salvataggi e partite in sospeso · ${player}`,
  save: 'Salvataggio',
  game: 'Partita in sospeso',
  when: 'Quando',
  noSaves: 'Nessun salvataggio.',
  noGames: 'Nessuna partita in sospeso.',
  howTo: [
    'Riprendi: rpz lawn --load NOME, rpz lawn --continue ID, rpz rps --continue ID',
    'Elimina:  rpz lawn saves --delete NOME|ID',
  ],
};

export const builder: typeof english.builder = {
  askName: 'Nome del livello:',
  orEdit: 'Rispondi "modifica" per disporre tu il prato, con ogni pianta o zombie e un limite di mosse.',
  askWaves: 'Numero di ondate',
  askZombies: (wave) => `Zombie nell'ondata ${wave}`,
  within: (question, { min, max }) => `${question} (da ${min} a ${number(max)}):`,
  answer: 'Il valore',
  needsWaves:
    "L'input è finito prima che il livello fosse completo, e non è stato scritto nulla. Indica --waves, come in --waves 5,10,15.",
  exists: (name) => `"${name}" esiste già.`,
  useForce: 'Scegli un altro nome, o usa --force per sostituirlo.',
  chooseAnother: "Resta com'è. Scegli un altro nome.",
  written: (name) => `Fatto. Per giocarlo: rpz lawn --level ${name}`,
  howToEdit: (name) => `Per modificarlo: rpz lawn level edit ${name}`,
  tryAnotherSeed: (seed) => `Le sue corsie vengono dal seme ${quote(seed)}. Un altro --seed ne estrae altre.`,
  checking: (seed) => `Controllo che si possa vincere, con il seme ${seed}…`,
  askWatch: 'Vuoi guardare la soluzione?',
  watchLater: (name, seed) => `Per guardare una soluzione: rpz lawn watch ${name} --seed ${seed}`,
};
