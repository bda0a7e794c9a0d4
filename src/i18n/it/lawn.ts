import type { Crowd } from '../../lawn/crowds.ts';
import type { PlantRef } from '../../lawn/events.ts';
import type { WaitReason } from '../../lawn/forecast.ts';
import type { PlantFigures } from '../../lawn/plant-rules.ts';
import type { PlantType } from '../../lawn/plants.ts';
import type { ZombieKind, ZombieType } from '../../lawn/zombies.ts';
import type { lawn as english } from '../en/lawn.ts';
import { and, count } from './grammar.ts';

const plants: typeof english.plants = {
  sunflower: 'Girasole',
  wallnut: 'Noce',
  hypnoshroom: 'Ipnofungo',
  peashooter: 'Sparapiselli',
  snowpea: 'Sparaghiaccio',
  potatomine: 'Patata mina',
  garlic: 'Aglio',
  springbean: 'Fagiolo a molla',
  spikeweed: 'Rovo',
  cherrybomb: 'Ciliegia bomba',
  torchwood: 'Ceppo ardente',
  threepeater: 'Sparatriplo',
};

const zombies: typeof english.zombies = {
  basic: 'Zombie semplice',
  bucket: 'Zombie col secchio',
  football: 'Zombie rugbista',
  gargantuar: 'Gigante',
  newspaper: 'Zombie col giornale',
  vaulter: 'Zombie astista',
  digger: 'Zombie minatore',
  dodger: 'Zombie sgusciante',
  screendoor: 'Zombie con la porta',
};

const PLANT_EFFECTS: Record<PlantType, (figures: PlantFigures, sunPeriod: number) => string> = {
  sunflower: ({ sun }, sunPeriod) => `${sun} di sole ogni ${sunPeriod} turni`,
  wallnut: () => 'sbarra la strada',
  hypnoshroom: () => 'chi lo mangia cambia squadra',
  peashooter: ({ damage }) => `${damage} danni a turno`,
  snowpea: ({ damage }) => `${damage} danni a turno, e dimezza la velocità`,
  potatomine: ({ damage, armedAt = 1 }) => `${damage} danni alla casella; si arma in ${armedAt - 1} turni`,
  garlic: () => 'chi lo morde cambia corsia',
  springbean: ({ throws }) => `ricaccia indietro di ${throws} caselle, una volta`,
  spikeweed: ({ damage }) => `${damage} danni a turno a chi ci cammina sopra`,
  cherrybomb: ({ damage }) => `${damage} danni a 3 × 3 caselle, il turno dopo`,
  torchwood: ({ boost }) => `i colpi che passano: danni ×${boost}, niente gelo`,
  threepeater: ({ damage }) => `${damage} danni a turno in ognuna di tre corsie`,
};

const ZOMBIE_TRICKS: Record<ZombieType, ((figures: ZombieKind) => string) | null> = {
  basic: null,
  bucket: null,
  football: null,
  gargantuar: () => 'calpesta il Rovo',
  newspaper: null,
  vaulter: () => 'salta la prima pianta che morderebbe',
  digger: ({ undergroundFrom }) => `sottoterra dalla colonna ${undergroundFrom} in poi: lo toccano solo le trappole`,
  dodger: () => 'cambia corsia dopo ogni turno in cui è colpito',
  screendoor: ({ armour }) => `subisce ${armour} danno in meno da ogni colpo`,
};

const crowdAt = ({ type, lane, count: size }: Crowd, where: string): string =>
  `${size === 1 ? '' : `${size} × `}${zombies[type]} ${where} corsia ${lane}`;
const crowd = (one: Crowd): string => crowdAt(one, 'in');
const crowds = (all: readonly Crowd[], where = 'in'): string => all.map((one) => crowdAt(one, where)).join(', ');
const plantsAt = (all: readonly PlantRef[]): string =>
  all.map(({ type, x, y }) => `${plants[type]} in (${x}, ${y})`).join(', ');
const lanes = (all: readonly number[]): string =>
  `${all.length === 1 ? 'nella corsia' : 'nelle corsie'} ${and(all.map(String))}`;
const turns = (value: number): string => count(value, 'turno', 'turni');
const inTurns = (value: number): string => (value === 1 ? 'al prossimo turno' : `tra ${value} turni`);

const WAIT_REASONS: Record<WaitReason, string> = {
  'game-over': 'la partita è finita',
  threat: 'una corsia sta per cadere',
  bitten: 'stanno mordendo una pianta',
  arrival: 'è arrivato uno zombie',
  affordable: 'puoi permetterti una nuova pianta',
  'last-move': 'ti resta una sola mossa',
};

export const lawn: typeof english = {
  title: 'Il prato',
  plants,
  zombies,
  crowd,
  inTurns,
  turns,
  news: {
    placed: (item) => `Nuova pianta: ${plantsAt(item.plants)}.`,
    removed: (item) => `Pianta estirpata: ${plantsAt(item.plants)}.`,
    sun: ({ amount }) => `Sole: +${amount}.`,
    shot: ({ shots, damage }) => `Colpi: ${shots}, per ${count(damage, 'danno', 'danni')}.`,
    chilled: (item) => `Congelati: ${crowds(item.crowds)}.`,
    enraged: (item) => `Perde il giornale e accelera: ${crowds(item.crowds)}.`,
    'bit-plant': (item) => `Morsi a: ${plantsAt(item.plants)}.`,
    'plant-eaten': (item) => `Piante mangiate: ${plantsAt(item.plants)}.`,
    hypnotized: (item) => `Ipnotizzati: ${crowds(item.crowds)}.`,
    sidestepped: (item) => `Scartano di lato: ${crowds(item.crowds, 'ora in')}.`,
    vaulted: (item) => `Oltre una pianta, senza più l'asta: ${crowds(item.crowds)}.`,
    surfaced: (item) => `In superficie: ${crowds(item.crowds)}.`,
    sprang: (item) => `Ricacciati indietro: ${crowds(item.crowds)}.`,
    spiked: (item) => `Sulle spine: ${crowds(item.crowds)}.`,
    'bit-zombie': (item) => `Gli zombie lottano ${lanes(item.lanes)}.`,
    exploded: (item) => `Bum: ${plantsAt(item.plants)}.`,
    died: (item) => `Sconfitti: ${crowds(item.crowds)}.`,
    left: (item) => `Fuori dal prato: ${crowds(item.crowds)}.`,
    mowed: (item) => `Il tosaerba passa ${lanes(item.lanes)}.`,
    'wave-began': ({ wave }) => `Inizia l'ondata ${wave}.`,
    arrived: (item) => `In arrivo: ${crowds(item.crowds)}.`,
    lost: (item) => `Gli zombie raggiungono la casa ${lanes(item.lanes)}.`,
  },

  plantEffect: (type, figures, sunPeriod) => PLANT_EFFECTS[type](figures, sunPeriod),
  zombiePace: ({ pace, rage, polePace }) =>
    `${turns(pace)} a casella${rage ? `; ${rage.pace} da salute ${rage.health} in giù` : ''}${polePace ? `; ${polePace} con l'asta` : ''}`,
  zombieTrick: (type, figures) => ZOMBIE_TRICKS[type]?.(figures),

  threat: (threat) =>
    threat.loses === 'game'
      ? `La corsia ${threat.y} cade ${inTurns(threat.inTurns)}, e con lei la partita!`
      : `La corsia ${threat.y} perde il tosaerba ${inTurns(threat.inTurns)}.`,
  waited: (wait) => `Attesa di ${turns(wait.turns)}: ${WAIT_REASONS[wait.reason]}.`,
  finishOffer: (finish) =>
    `Da qui basta passare per vincere, in ${turns(finish.turns)}${finish.mowers > 0 ? `, usando ${finish.mowers} tosaerba` : ''}.`,
  dailyResult: (date, result, stars, par) =>
    `Rock Paper Zombies ${date} ${stars} ${result.won ? `vinto in ${turns(result.turns)} (par ${par})` : `perso al turno ${result.turns}`}`,
  won: (played) => `Hai vinto in ${turns(played)}!`,
  lost: (turn) => `Gli zombie sono entrati al turno ${turn}. Hai perso.`,
};
