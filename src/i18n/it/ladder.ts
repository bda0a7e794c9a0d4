import type { rungs as english } from '../en/ladder.ts';

export const rungs: typeof english = {
  statue: {
    name: 'Statua',
    habit: 'Gioca sempre sasso.',
    idea: 'Restituisci il gesto che lo batte.',
  },
  carousel: {
    name: 'Giostra',
    habit: 'Percorre la lista dei gesti all’indietro, partendo da sasso.',
    idea: 'Conta le mani. len(theirs), o theirs.length, dice a che punto è del suo giro.',
  },
  parrot: {
    name: 'Pappagallo',
    habit: 'Gioca il tuo ultimo gesto.',
    idea: 'Guarda le tue mosse. L’ultima di mine è quella che sta per giocare.',
  },
  gambler: {
    name: 'Scommettitore',
    habit: 'Ha un gesto preferito, che cambia a ogni partita, e lo gioca più di una volta su due.',
    idea: 'Conta le sue mosse, e batti la più frequente.',
  },
  weathervane: {
    name: 'Banderuola',
    habit: 'Anche lei ha un preferito, ma lo cambia ogni 30–50 mani.',
    idea: 'Dimentica il passato lontano. Conta solo le sue ultime mosse.',
  },
  sulker: {
    name: 'Permaloso',
    habit:
      'Tiene il gesto che ha vinto e abbandona quello che ha perso. Dopo un pareggio torna indietro di uno nella lista.',
    idea: 'Scopri chi ha vinto l’ultima mano, e rispondi caso per caso. Anche sapere che cosa non giocherà è utile.',
  },
  clerk: {
    name: 'Burocrate',
    habit: 'Cerca l’ultima mano in un regolamento segreto, nuovo a ogni partita, e di solito obbedisce.',
    idea: 'Impara il regolamento. Tieni una tabella di ciò che ha giocato dopo ogni coppia di gesti.',
  },
  jukebox: {
    name: 'Jukebox',
    habit: 'Ripete sempre lo stesso lungo motivo, nuovo a ogni partita.',
    idea: 'Cerca nel passato. Trova dove sono già comparse le sue ultime mosse, e guarda che cosa è venuto dopo.',
  },
  profiler: {
    name: 'Investigatore',
    habit: 'Annota che cosa hai giocato l’ultima volta dopo ogni coppia di gesti, e lo batte.',
    idea: 'Pensa come lui. Prendi gli stessi appunti su di te, calcola la sua mossa e battila.',
  },
  chameleon: {
    name: 'Camaleonte',
    habit:
      'Copia una mossa, tua o sua, di al più cinque mani prima, e la sposta di qualche posto nella lista. Ogni 20 mani passa alla regola che contro di te avrebbe reso di più.',
    idea: 'Organizza una gara. Fai indovinare la sua mossa a ogni regola del genere, e fidati di quella che ultimamente ci prende.',
  },
};
