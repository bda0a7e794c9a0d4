import type { twoPlayers as english } from '../en/two-players.ts';

export const twoPlayers: typeof english = {
  usualNames: ['Giocatore A', 'Giocatore B'],
  sameNames: 'I due giocatori devono avere nomi diversi.',
  throws: (names, gestures) => `${names[0]}: ${gestures[0]}   ${names[1]}: ${gestures[1]}`,
  hasThrown: (name) => `${name} ha giocato.`,
  roundTo: (name) => (name === null ? 'Pareggio.' : `${name} vince la mano.`),
  matchTo: (name, wins, losses) => `${name} vince la partita, ${wins} - ${losses}!`,
  matches: (names, won) => `Partite: ${names[0]} ${won[0]} - ${won[1]} ${names[1]}`,
  habits: 'Abitudini',
  tooFewRounds: (needed, played) => `Troppo presto per dirlo: servono ${needed} mani e ne avete giocate ${played}.`,

  page: {
    title: 'In due su un dispositivo',
    pitch: "Giocate a turno, senza guardare quando tocca all'altro. Qui nulla finisce in classifica.",
    names: ['Primo giocatore', 'Secondo giocatore'],
    ready: 'Pronti?',
    shuffled: 'I pulsanti cambiano posto, così il dito non tradisce il gesto.',
    turn: (name) => `Tocca a ${name}.`,
    lookAway: (name) => `${name}, non guardare!`,
    keys: 'Con questi tasti potete giocare insieme, senza farvi vedere.',
  },
  terminal: {
    askFriend: (usual) => `Il nome di chi gioca con te (Invio per ${usual}):`,
    howTo:
      'A turno, scrivete un gesto o il suo numero, poi Invio. Ciò che scrivete non si vede. Oppure: regole, statistiche, aiuto, esci.',
    help: [
      ['rules', 'chi batte chi'],
      ['stats', 'le mani di questa partita, e le partite finora'],
      ['habits', 'le abitudini che i gesti di ciascuno rivelano'],
      ['quit', 'esci; la partita non viene conservata'],
    ],
    round: (round) => `Mano ${round}.`,
    prompt: (name) => `${name}, in segreto: `,
    notAGesture: 'Non è uno dei gesti, o vale per due. Riscrivilo, o scrivi il suo numero:',
  },
};
