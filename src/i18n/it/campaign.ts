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
  detour: {
    name: 'Deviazione',
    tip: "Chi morde l'Aglio cambia corsia: verso la 0 se la colonna è pari, verso la 4 se è dispari. Mandali tutti dai tuoi Sparapiselli.",
  },
  'bed-of-thorns': {
    name: 'Letto di rovi',
    tip: 'Un pisello colpisce un solo zombie, ma il Rovo ferisce tutti quelli che ci passano sopra. Solo il Gigante si ferma a schiacciarlo.',
  },
  'return-to-sender': {
    name: 'Rispediti al mittente',
    tip: 'Una folla mangia una Noce in un attimo. Il Fagiolo a molla ricaccia di tre colonne tutta la casella, ma una volta sola: piantalo dove si incontrano.',
  },
  'cherry-picking': {
    name: "Una ciliegia tira l'altra",
    tip: "La Ciliegia bomba scoppia il turno dopo che l'hai piantata, e colpisce anche le otto caselle intorno. Mira dove saranno allora.",
  },
  'playing-with-fire': {
    name: 'Scherzare col fuoco',
    tip: 'Il Ceppo ardente raddoppia ogni colpo che lo attraversa. Va davanti a tutti i tiratori, e dove non ce ne sono non serve.',
  },
  'three-for-one': {
    name: 'Tre al prezzo di uno',
    tip: "Lo Sparatriplo spara nella sua corsia e nelle due vicine. Conta la salute di ogni corsia, e incrocia il fuoco dove ce n'è di più.",
  },
  'high-jump': {
    name: 'Salto in alto',
    tip: 'Lo Zombie astista corre finché non ha saltato una pianta, poi cammina. Dagli qualcosa da saltare, prima della pianta che conta.',
  },
  undermined: {
    name: 'Sottoterra',
    tip: 'Lo Zombie minatore passa sotto i colpi e i muri, e sbuca nella colonna 3. Aspettalo lì, o usa le trappole, che lo toccano ovunque.',
  },
  'moving-target': {
    name: 'Bersaglio mobile',
    tip: 'Lo Zombie sgusciante, se colpito, cambia corsia: verso la 0 se la colonna è pari, verso la 4 se è dispari. Copri dove andrà, o non sparargli affatto.',
  },
  'knock-knock': {
    name: 'Toc toc',
    tip: 'La porta toglie 1 a ogni colpo, cioè mezzo pisello. Ogni corsia vuole la sua risposta: un colpo più pesante, o qualcosa che non sia un colpo.',
  },
  'no-second-chance': {
    name: 'Buona la prima',
    tip: 'Lo Zombie sgusciante si scansa solo se sopravvive ai colpi del turno. Trova il modo di fare 10 danni in una volta.',
  },
  frostbite: {
    name: 'Gelo e spine',
    tip: 'Ogni Zombie sgusciante scappa dopo la prima raffica. Ma il gelo se lo porta dietro, e chi va piano resta sulle spine il doppio.',
  },
  pinball: {
    name: 'Flipper',
    tip: 'Una mina può prenderli tutti, se i tuoi piselli spingono gli Zombie sguscianti nella sua corsia. Quando pianti conta quanto dove.',
  },
  'borrowed-light': {
    name: 'Luce riflessa',
    tip: 'Al Ceppo ardente non importa da quale corsia è partito il colpo.',
  },
  'special-delivery': {
    name: 'Consegna espressa',
    tip: 'Hanno già superato le tue mine. Un Fagiolo a molla può farli atterrare su una mina, o su un altro Fagiolo.',
  },
  'pole-position': {
    name: 'Pole position',
    tip: "Uno Zombie astista che ha ancora l'asta salta l'Ipnofungo, e lo lascia a chi viene dopo. Che cosa gli fa perdere l'asta?",
  },
  'inside-man': {
    name: "L'infiltrato",
    tip: "Il Gigante sarebbe un ottimo alleato, ma nella sua corsia non c'è nessuno da combattere.",
  },
  'the-funnel': {
    name: "L'imbuto",
    tip: 'I Rovi non si consumano, per quanti ci passino. Puoi permetterti un solo tappeto di spine, e le corsie sono tre.',
  },
  'second-helpings': {
    name: 'Il bis',
    tip: "Non c'è sole per tutte le spine che si meritano. Falli ripassare sulle stesse.",
  },
  'round-up': {
    name: 'Il raduno',
    tip: "Cinque corsie, e una sola Ciliegia bomba che ne copre tre. L'Aglio sposta uno zombie, e gli fa anche perdere tempo.",
  },
  slalom: {
    name: 'Slalom',
    tip: "I tuoi tiratori sono a due corsie da ogni bordo, e il Gigante finisce l'Aglio in un morso. Chi deve arrivarci per primo?",
  },
  'seed-money': {
    name: 'Capitale iniziale',
    tip: 'Per il secondo assalto servono gli Sparatripli, e per quelli i Girasoli. Supera il primo spendendo il meno possibile.',
  },
  'front-garden': {
    name: 'Il giardino davanti',
    tip: 'Solo Zombie minatori: dalla colonna 4 in poi nessuna pianta viene morsa e nessun tiratore serve. Arricchisciti lì, e fai valere ogni colpo per tre.',
  },
  'harvest-moon': {
    name: 'Luna del raccolto',
    tip: 'Tutte le piante, tutti gli zombie, e niente tempo per prepararsi. Vivi di espedienti finché i Girasoli non pagano i tiratori.',
  },
};
