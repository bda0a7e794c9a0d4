import type { Crowd } from '../../lawn/crowds.ts';
import type { PlantRef } from '../../lawn/events.ts';
import type { WaitReason } from '../../lawn/forecast.ts';
import type { lawn as english } from '../en/lawn.ts';
import { and, count } from './grammar.ts';

const plants: typeof english.plants = {
  sunflower: 'Girasole',
  wallnut: 'Noce',
  hypnoshroom: 'Ipnofungo',
  peashooter: 'Sparapiselli',
  snowpea: 'Sparaghiaccio',
  potatomine: 'Patata mina',
};

const zombies: typeof english.zombies = {
  basic: 'Zombie semplice',
  bucket: 'Zombie col secchio',
  football: 'Zombie rugbista',
  gargantuar: 'Gigante',
  newspaper: 'Zombie col giornale',
};

const crowd = ({ type, lane, count: size }: Crowd): string =>
  `${size === 1 ? '' : `${size} × `}${zombies[type]} in corsia ${lane}`;
const crowds = (all: readonly Crowd[]): string => all.map(crowd).join(', ');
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
    shot: ({ shots, damage }) => `Colpi: ${shots}, per ${damage} danni.`,
    chilled: (item) => `Congelati: ${crowds(item.crowds)}.`,
    enraged: (item) => `Perde il giornale e accelera: ${crowds(item.crowds)}.`,
    'bit-plant': (item) => `Morsi a: ${plantsAt(item.plants)}.`,
    'plant-eaten': (item) => `Piante mangiate: ${plantsAt(item.plants)}.`,
    hypnotized: (item) => `Ipnotizzati: ${crowds(item.crowds)}.`,
    'bit-zombie': (item) => `Gli zombie lottano ${lanes(item.lanes)}.`,
    exploded: (item) => `Bum: ${plantsAt(item.plants)}.`,
    died: (item) => `Sconfitti: ${crowds(item.crowds)}.`,
    left: (item) => `Fuori dal prato: ${crowds(item.crowds)}.`,
    mowed: (item) => `Il tosaerba passa ${lanes(item.lanes)}.`,
    'wave-began': ({ wave }) => `Inizia l'ondata ${wave}.`,
    arrived: (item) => `In arrivo: ${crowds(item.crowds)}.`,
    lost: (item) => `Gli zombie raggiungono la casa ${lanes(item.lanes)}.`,
  },

  plantEffect(kind, sunPeriod) {
    switch (kind.role) {
      case 'shooter':
        return `${kind.damage} danni a turno${kind.chills ? ', e dimezza la velocità' : ''}`;
      case 'explosive':
        return `${kind.damage} danni alla casella; si arma in ${kind.armedAt - 1} turni`;
      case 'passive':
        if (kind.hypnotizes) return 'chi lo mangia cambia squadra';
        return kind.sun > 0 ? `${kind.sun} di sole ogni ${sunPeriod} turni` : 'sbarra la strada';
    }
  },
  zombiePace: ({ pace, rage }) =>
    `${turns(pace)} a casella${rage ? `; ${rage.pace} da salute ${rage.health} in giù` : ''}`,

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
