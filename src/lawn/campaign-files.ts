import badNews from '../../levels/campaign/bad-news.xml?raw';
import bedOfThorns from '../../levels/campaign/bed-of-thorns.xml?raw';
import bodyguard from '../../levels/campaign/bodyguard.xml?raw';
import borrowedLight from '../../levels/campaign/borrowed-light.xml?raw';
import borrowedTime from '../../levels/campaign/borrowed-time.xml?raw';
import buyTime from '../../levels/campaign/buy-time.xml?raw';
import cherryPicking from '../../levels/campaign/cherry-picking.xml?raw';
import coldFeet from '../../levels/campaign/cold-feet.xml?raw';
import detour from '../../levels/campaign/detour.xml?raw';
import digFirst from '../../levels/campaign/dig-first.xml?raw';
import doubleAgents from '../../levels/campaign/double-agents.xml?raw';
import fastBreak from '../../levels/campaign/fast-break.xml?raw';
import firstPea from '../../levels/campaign/first-pea.xml?raw';
import frontGarden from '../../levels/campaign/front-garden.xml?raw';
import frostbite from '../../levels/campaign/frostbite.xml?raw';
import hardHats from '../../levels/campaign/hard-hats.xml?raw';
import harvestMoon from '../../levels/campaign/harvest-moon.xml?raw';
import heavySteps from '../../levels/campaign/heavy-steps.xml?raw';
import highJump from '../../levels/campaign/high-jump.xml?raw';
import insideMan from '../../levels/campaign/inside-man.xml?raw';
import keepOneAlive from '../../levels/campaign/keep-one-alive.xml?raw';
import knockKnock from '../../levels/campaign/knock-knock.xml?raw';
import lastStand from '../../levels/campaign/last-stand.xml?raw';
import longWinter from '../../levels/campaign/long-winter.xml?raw';
import minefield from '../../levels/campaign/minefield.xml?raw';
import movingTarget from '../../levels/campaign/moving-target.xml?raw';
import nightShift from '../../levels/campaign/night-shift.xml?raw';
import noSecondChance from '../../levels/campaign/no-second-chance.xml?raw';
import oneBlast from '../../levels/campaign/one-blast.xml?raw';
import petalShield from '../../levels/campaign/petal-shield.xml?raw';
import pinball from '../../levels/campaign/pinball.xml?raw';
import playingWithFire from '../../levels/campaign/playing-with-fire.xml?raw';
import polePosition from '../../levels/campaign/pole-position.xml?raw';
import rendezvous from '../../levels/campaign/rendezvous.xml?raw';
import returnToSender from '../../levels/campaign/return-to-sender.xml?raw';
import roundUp from '../../levels/campaign/round-up.xml?raw';
import rushHour from '../../levels/campaign/rush-hour.xml?raw';
import secondHelpings from '../../levels/campaign/second-helpings.xml?raw';
import seedMoney from '../../levels/campaign/seed-money.xml?raw';
import slalom from '../../levels/campaign/slalom.xml?raw';
import specialDelivery from '../../levels/campaign/special-delivery.xml?raw';
import sunrise from '../../levels/campaign/sunrise.xml?raw';
import theFunnel from '../../levels/campaign/the-funnel.xml?raw';
import threeForOne from '../../levels/campaign/three-for-one.xml?raw';
import trafficJam from '../../levels/campaign/traffic-jam.xml?raw';
import triage from '../../levels/campaign/triage.xml?raw';
import turncoat from '../../levels/campaign/turncoat.xml?raw';
import undermined from '../../levels/campaign/undermined.xml?raw';

/** The first campaign's level files by id, in the order of play. */
export const FIRST_CAMPAIGN_FILES = {
  'first-pea': firstPea,
  sunrise,
  'hard-hats': hardHats,
  'buy-time': buyTime,
  'one-blast': oneBlast,
  'fast-break': fastBreak,
  'cold-feet': coldFeet,
  triage,
  'bad-news': badNews,
  'heavy-steps': heavySteps,
  'dig-first': digFirst,
  turncoat,
  rendezvous,
  'traffic-jam': trafficJam,
  bodyguard,
  'keep-one-alive': keepOneAlive,
  'petal-shield': petalShield,
  'borrowed-time': borrowedTime,
  minefield,
  'night-shift': nightShift,
  'double-agents': doubleAgents,
  'rush-hour': rushHour,
  'long-winter': longWinter,
  'last-stand': lastStand,
};

/** The second's: ten lessons, and then fourteen combinations. */
export const SECOND_CAMPAIGN_FILES = {
  detour,
  'bed-of-thorns': bedOfThorns,
  'return-to-sender': returnToSender,
  'cherry-picking': cherryPicking,
  'playing-with-fire': playingWithFire,
  'three-for-one': threeForOne,
  'high-jump': highJump,
  undermined,
  'moving-target': movingTarget,
  'knock-knock': knockKnock,
  'no-second-chance': noSecondChance,
  frostbite,
  pinball,
  'borrowed-light': borrowedLight,
  'special-delivery': specialDelivery,
  'pole-position': polePosition,
  'inside-man': insideMan,
  'the-funnel': theFunnel,
  'second-helpings': secondHelpings,
  'round-up': roundUp,
  slalom,
  'seed-money': seedMoney,
  'front-garden': frontGarden,
  'harvest-moon': harvestMoon,
};

export const CAMPAIGN_FILES = { ...FIRST_CAMPAIGN_FILES, ...SECOND_CAMPAIGN_FILES };
