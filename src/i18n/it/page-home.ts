import type { pageHome as english } from '../en/page-home.ts';
import { count } from './grammar.ts';

export const pageHome: typeof english = {
  tagline: "Due giochi d'astuzia, un turno alla volta.",
  today: {
    title: 'Rompicapo di oggi',
    streak: (days) => `${count(days, 'giorno', 'giorni')} di fila`,
    play: 'Risolvilo',
    result: 'Il tuo risultato',
    tactics: 'Tattiche',
  },
  lawn: {
    title: 'Difendi il prato',
    pitch: 'Pianta, sbircia il prossimo turno e tieni gli zombie lontani da casa. Niente fretta, niente fortuna.',
    begin: 'Inizia la campagna',
    goOn: 'Prossimo livello',
    stop: (number, title) => `${number}. ${title}`,
    resume: 'Continua',
    position: (title, turn) => `${title}, turno ${turn}`,
    levels: 'Livelli',
  },
  rps: {
    title: 'Sasso, carta, forbici',
    pitch: 'Anche con Lucertola e Spock, contro un computer che sa imparare le tue abitudini.',
    play: 'Gioca una partita',
    resume: (rounds) => `Continua (${count(rounds, 'mano', 'mani')})`,
  },
  progress: 'Stelle e partite in sospeso',
  more: 'Altro',
  club: 'Club',
  data: 'I tuoi dati',
  places: {
    daily: 'Partita lunga',
    endless: 'Senza fine',
    leaderboard: 'Classifica',
    builder: 'Editor di livelli',
    lab: 'Laboratorio bot',
    saves: 'Salvataggi',
    history: 'Cronologia',
  },
};
