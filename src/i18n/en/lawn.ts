import type { Performance } from '../../lawn/campaign.ts';
import type { Crowd } from '../../lawn/crowds.ts';
import type { News } from '../../lawn/digest.ts';
import type { PlantRef } from '../../lawn/events.ts';
import type { Finish, Threat, Wait, WaitReason } from '../../lawn/forecast.ts';
import type { PlantFigures } from '../../lawn/plant-rules.ts';
import type { PlantType } from '../../lawn/plants.ts';
import type { ZombieKind, ZombieType } from '../../lawn/zombies.ts';
import type { Messages } from '../format.ts';
import { and, count } from './grammar.ts';

const plants: Record<PlantType, string> = {
  sunflower: 'Sunflower',
  wallnut: 'Wall-nut',
  hypnoshroom: 'Hypno-shroom',
  peashooter: 'Peashooter',
  snowpea: 'Snow Pea',
  potatomine: 'Potato Mine',
  garlic: 'Garlic',
  springbean: 'Spring Bean',
  spikeweed: 'Spikeweed',
  cherrybomb: 'Cherry Bomb',
  torchwood: 'Torchwood',
  threepeater: 'Threepeater',
};

const zombies: Record<ZombieType, string> = {
  basic: 'Basic Zombie',
  bucket: 'Bucket Zombie',
  football: 'Football Zombie',
  gargantuar: 'Gargantuar',
  newspaper: 'Newspaper Zombie',
  vaulter: 'Vaulter Zombie',
  digger: 'Digger Zombie',
  dodger: 'Dodger Zombie',
  screendoor: 'Screen Door Zombie',
};

const PLANT_EFFECTS: Record<PlantType, (figures: PlantFigures, sunPeriod: number) => string> = {
  sunflower: ({ sun }, sunPeriod) => `${sun} sun every ${sunPeriod} turns`,
  wallnut: () => 'blocks the way',
  hypnoshroom: () => 'the zombie that eats it changes sides',
  peashooter: ({ damage }) => `${damage} damage a turn`,
  snowpea: ({ damage }) => `${damage} damage a turn, and chills to half speed`,
  potatomine: ({ damage, armedAt = 1 }) => `${damage} damage to its tile, after ${armedAt - 1} turns to arm`,
  garlic: () => 'the zombie that bites it changes lanes',
  springbean: ({ throws }) => `throws its tile's zombies ${throws} tiles back, once`,
  spikeweed: ({ damage }) => `${damage} damage a turn to zombies that walk over it`,
  cherrybomb: ({ damage }) => `${damage} damage to 3 × 3 tiles, a turn later`,
  torchwood: ({ boost }) => `passing shots do ${boost}× damage, and don't chill`,
  threepeater: ({ damage }) => `${damage} damage a turn in each of three lanes`,
};

const ZOMBIE_TRICKS: Record<ZombieType, ((figures: ZombieKind) => string) | null> = {
  basic: null,
  bucket: null,
  football: null,
  gargantuar: () => 'tramples a Spikeweed',
  newspaper: null,
  vaulter: () => 'jumps the first plant that it would bite',
  digger: ({ undergroundFrom }) => `underground from column ${undergroundFrom} on: only traps reach it`,
  dodger: () => 'changes lanes after a turn in which it is shot',
  screendoor: ({ armour }) => `takes ${armour} less from every shot`,
};

const crowdAt = ({ type, lane, count: size }: Crowd, where: string): string =>
  `${size === 1 ? zombies[type] : count(size, zombies[type])} ${where} lane ${lane}`;
const crowd = (one: Crowd): string => crowdAt(one, 'in');
const crowds = (all: readonly Crowd[], where = 'in'): string => all.map((one) => crowdAt(one, where)).join(', ');
const plantsAt = (all: readonly PlantRef[]): string =>
  all.map(({ type, x, y }) => `${plants[type]} at (${x}, ${y})`).join(', ');
const lanes = (all: readonly number[]): string => `${all.length === 1 ? 'lane' : 'lanes'} ${and(all.map(String))}`;
const inTurns = (turns: number): string => (turns === 1 ? 'next turn' : `in ${turns} turns`);

// Without tenses, so that the same line tells what happened and what a preview foresees.
const news: Messages<News> = {
  placed: (item) => `Planted: ${plantsAt(item.plants)}.`,
  removed: (item) => `Dug up: ${plantsAt(item.plants)}.`,
  sun: ({ amount }) => `Sun: +${amount}.`,
  shot: ({ shots, damage }) => `Shots: ${shots}, for ${damage} damage.`,
  chilled: (item) => `Chilled: ${crowds(item.crowds)}.`,
  enraged: (item) => `Paper dropped, and speeding up: ${crowds(item.crowds)}.`,
  'bit-plant': (item) => `Bitten: ${plantsAt(item.plants)}.`,
  'plant-eaten': (item) => `Eaten: ${plantsAt(item.plants)}.`,
  hypnotized: (item) => `Hypnotized: ${crowds(item.crowds)}.`,
  sidestepped: (item) => `Sidestepped: ${crowds(item.crowds, 'into')}.`,
  vaulted: (item) => `Over a plant, leaving the pole: ${crowds(item.crowds)}.`,
  surfaced: (item) => `Out of the ground: ${crowds(item.crowds)}.`,
  sprang: (item) => `Thrown back: ${crowds(item.crowds)}.`,
  spiked: (item) => `On the spikes: ${crowds(item.crowds)}.`,
  'bit-zombie': (item) => `Zombies fight in ${lanes(item.lanes)}.`,
  exploded: (item) => `Boom: ${plantsAt(item.plants)}.`,
  died: (item) => `Defeated: ${crowds(item.crowds)}.`,
  left: (item) => `Off the lawn: ${crowds(item.crowds)}.`,
  mowed: (item) => `The mower clears ${lanes(item.lanes)}.`,
  'wave-began': ({ wave }) => `Wave ${wave} begins.`,
  arrived: (item) => `Arriving: ${crowds(item.crowds)}.`,
  lost: (item) => `Zombies reach the house in ${lanes(item.lanes)}.`,
};

const WAIT_REASONS: Record<WaitReason, string> = {
  'game-over': 'the game is over',
  threat: 'a lane is about to fall',
  bitten: 'a plant is being bitten',
  arrival: 'a zombie has arrived',
  affordable: 'you can afford a new plant',
  'last-move': 'you have one move left',
};

export const lawn = {
  title: 'The lawn',
  plants,
  zombies,
  crowd,
  inTurns,
  news,
  turns: (turns: number): string => count(turns, 'turn'),

  plantEffect: (type: PlantType, figures: PlantFigures, sunPeriod: number): string =>
    PLANT_EFFECTS[type](figures, sunPeriod),
  zombiePace: ({ pace, rage, polePace }: ZombieKind): string =>
    `${count(pace, 'turn')} a tile${rage ? `; ${rage.pace} at health ${rage.health} or less` : ''}${polePace ? `; ${polePace} with its pole` : ''}`,
  /** What it does beside walking and biting, if anything. */
  zombieTrick: (type: ZombieType, figures: ZombieKind): string | undefined => ZOMBIE_TRICKS[type]?.(figures),

  threat: (threat: Threat): string =>
    threat.loses === 'game'
      ? `Lane ${threat.y} falls ${inTurns(threat.inTurns)}, and the game with it!`
      : `Lane ${threat.y} loses its mower ${inTurns(threat.inTurns)}.`,
  waited: ({ turns, reason }: Wait): string => `Waited ${count(turns, 'turn')}: ${WAIT_REASONS[reason]}.`,
  finishOffer: ({ turns, mowers }: Finish): string =>
    `Skipping wins from here, in ${count(turns, 'turn')}${mowers > 0 ? `, using ${count(mowers, 'mower')}` : ''}.`,
  dailyResult: (date: string, { won, turns }: Performance, stars: string, par: number | undefined): string =>
    `Rock Paper Zombies ${date} ${stars} ${won ? `won in ${count(turns, 'turn')} (par ${par})` : `lost on turn ${turns}`}`,
  won: (turns: number): string => `You won in ${count(turns, 'turn')}!`,
  lost: (turn: number): string => `The zombies got in on turn ${turn}. You lost.`,
};
