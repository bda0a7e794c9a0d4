import type { CampaignId } from '../../lawn/campaign.ts';

/** The English names and tips are in the level files. */
export const campaign: Readonly<Record<CampaignId, { readonly name: string; readonly tip: string }>> = {
  'first-pea': {
    name: 'Il primo colpo',
    tip: 'Lo Sparapiselli spara lungo la sua corsia, a ogni turno. Piantane uno vicino alla casa, nella corsia degli zombie.',
  },
  sunrise: {
    name: "L'alba",
    tip: 'Tre corsie vogliono tre Sparapiselli, e il cielo non basta a pagarli. Un Girasole dà 50 di sole ogni quattro turni: prima investi.',
  },
  'hard-hats': {
    name: 'Teste dure',
    tip: "Un secchio vale 5 di salute in più. Gli Sparapiselli di una corsia non si intralciano: mettili in fila dove c'è più folla.",
  },
  'buy-time': {
    name: 'Prendi tempo',
    tip: 'Il tuo Sparapiselli può batterli tutti, se ne ha il tempo. Gli zombie si fermano a mangiare la Noce, che è dura da masticare.',
  },
  'one-blast': {
    name: 'Un colpo solo',
    tip: 'La Patata mina è innescata dal suo terzo turno e infligge 10 danni a ogni zombie sulla sua casella.',
  },
  'fast-break': {
    name: 'Contropiede',
    tip: 'Lo Zombie rugbista avanza di una casella a ogni turno. Pensa prima a chi corre: quello lento può aspettare.',
  },
  'cold-feet': {
    name: 'Piedi freddi',
    tip: 'Un colpo dello Sparaghiaccio dimezza per sempre la velocità di uno zombie. Colpisce solo il più vicino: gli altri vanno trattenuti.',
  },
  triage: {
    name: 'Pronto soccorso',
    tip: 'Un tosaerba ripulisce tutta la sua corsia, una volta sola. Lasciagli la folla per una stella, o trova un rimedio economico che faccia lo stesso.',
  },
  'bad-news': {
    name: 'Brutte notizie',
    tip: 'A 10 di salute lo Zombie col giornale lo lascia cadere e si mette a correre. Falli arrabbiare insieme e tieni pronto il secondo colpo.',
  },
  'heavy-steps': {
    name: 'Passi pesanti',
    tip: 'Un Gigante ha 35 di salute e finisce una Noce in cinque morsi, ma è lento. Approfittane per fare scorta di sole.',
  },
  'dig-first': {
    name: 'Prima si scava',
    tip: 'Con i soli muri non si vince, e questi non lasciano spazio. Togliere una pianta costa un turno e libera la sua casella.',
  },
  turncoat: {
    name: 'Voltagabbana',
    tip: "Lo zombie che morde un Ipnofungo fa dietrofront e combatte per te. Fa' in modo che ci arrivi per primo il più forte.",
  },
  rendezvous: {
    name: "L'appuntamento",
    tip: "Chi corre parte tardi e raggiunge gli altri. Calcola dove si incontrano e fa' trovare lì le tue mine.",
  },
  'traffic-jam': {
    name: "L'ingorgo",
    tip: 'Arrivano in fila indiana e non puoi permetterti una mina a testa. Una Noce trasforma la fila in un mucchio.',
  },
  bodyguard: {
    name: 'Guardia del corpo',
    tip: "L'Ipnofungo è per il Gigante. Non lasciarlo al primo che passa, ma non sfiancare il tuo futuro campione.",
  },
  'keep-one-alive': {
    name: 'Lasciane uno',
    tip: "L'ondata successiva aspetta che questa sia finita. Quello zombie solitario è tutto ciò che ti separa da otto corridori.",
  },
  'petal-shield': {
    name: 'Scudo di petali',
    tip: 'Oggi niente Noci. Un Girasole davanti a uno Sparapiselli prima si ripaga, poi trattiene un corridore per tre turni.',
  },
  'borrowed-time': {
    name: 'Ore contate',
    tip: 'Qualcuno ha piantato i Girasoli in prima linea, e i semi sono finiti. Salva quelli che puoi e spendi bene il loro sole.',
  },
  minefield: {
    name: 'Campo minato',
    tip: 'Qui non spara nessuno. Ogni 10 di salute ti costano una mina, a meno che uno scoppio non prenda più zombie insieme.',
  },
  'night-shift': {
    name: 'Turno di notte',
    tip: 'Niente Girasoli e cinque problemi diversi. Trova il rimedio più economico per ciascuno e lascia per ultime le corsie che possono aspettare.',
  },
  'double-agents': {
    name: 'Doppio gioco',
    tip: 'I tuoi unici combattenti sono i loro. Chi cambia bandiera si allontana dalla casa, quindi incontra solo gli zombie che lo seguivano.',
  },
  'rush-hour': {
    name: 'Ora di punta',
    tip: 'Per una volta il sole non manca. Mancano i turni: una pianta per volta, e corridori in ogni corsia.',
  },
  'long-winter': {
    name: 'Il lungo inverno',
    tip: 'Tre ondate, ognuna molto peggiore della precedente. Ciò che pianti nella prima decide la terza.',
  },
  'last-stand': {
    name: "L'ultima difesa",
    tip: 'Tutti gli zombie, tutte le corsie, niente tosaerba e nessuna tregua. Leggi tutti gli arrivi e usa quello che hai imparato.',
  },
};
