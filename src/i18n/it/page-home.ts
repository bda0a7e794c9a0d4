import type { pageHome as english } from '../en/page-home.ts';
import { count } from './grammar.ts';

export const pageHome: typeof english = {
  tagline: "Due giochi d'astuzia, un turno alla volta.",
  today: {
    title: 'Rompicapo di oggi',
    pitch: "Poche mosse e un'idea. Uguale per tutti, e nuovo ogni giorno.",
    streak: (days) => `${count(days, 'giorno', 'giorni')} di fila`,
    play: 'Risolvilo',
    result: 'Il tuo risultato',
  },
  lawn: {
    title: 'Difendi il prato',
    pitch: 'Tieni gli zombie lontani da casa. Niente fretta, niente fortuna.',
    begin: 'Inizia la campagna',
    goOn: 'Prossimo livello',
    stop: (number, title) => `${number}. ${title}`,
    resume: 'Continua',
    position: (title, turn) => `${title}, turno ${turn}`,
    levels: 'Livelli',
  },
  rps: {
    title: 'Sasso, carta, forbici',
    pitch: 'Con Lucertola e Spock. Il computer ti leggerà nel pensiero?',
    play: 'Gioca una partita',
    resume: (rounds) => `Continua (${count(rounds, 'mano', 'mani')})`,
  },
  progress: 'Stelle e partite in sospeso',
  more: 'Altro',
  club: 'Club',
  groups: { play: 'Gioca', make: 'Crea', records: 'Rivedi' },
  places: {
    levels: { name: 'Livelli', about: 'Due campagne, livelli nuovi e condivisi' },
    tactics: { name: 'Tattiche', about: 'Rompicapi brevi, con un punteggio' },
    endless: { name: 'Senza fine', about: 'Quanto riesci a resistere?' },
    daily: { name: 'Partita lunga', about: 'Un livello intero, nuovo ogni giorno' },
    rps: { name: 'Sasso, carta, forbici', about: "Scegli l'avversario e le regole" },
    two: { name: 'Un amico', about: 'Una partita in due, su questo dispositivo' },
    builder: { name: 'Editor di livelli', about: 'Crea un livello, verificalo e condividilo' },
    lab: { name: 'Laboratorio bot', about: 'Scrivi un giocatore in Python o JavaScript' },
    leaderboard: { name: 'Classifica', about: 'Chi ha vinto di più' },
    history: { name: 'Cronologia', about: 'Rivedi le partite finite' },
    saves: { name: 'Salvataggi', about: 'Partite salvate e in sospeso' },
    data: { name: 'I tuoi dati', about: 'Fanne un backup, o trasferiscili' },
  },
};
