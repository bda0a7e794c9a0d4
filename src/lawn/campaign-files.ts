import badNews from '../../levels/campaign/bad-news.xml?raw';
import bodyguard from '../../levels/campaign/bodyguard.xml?raw';
import borrowedTime from '../../levels/campaign/borrowed-time.xml?raw';
import buyTime from '../../levels/campaign/buy-time.xml?raw';
import coldFeet from '../../levels/campaign/cold-feet.xml?raw';
import digFirst from '../../levels/campaign/dig-first.xml?raw';
import doubleAgents from '../../levels/campaign/double-agents.xml?raw';
import fastBreak from '../../levels/campaign/fast-break.xml?raw';
import firstPea from '../../levels/campaign/first-pea.xml?raw';
import hardHats from '../../levels/campaign/hard-hats.xml?raw';
import heavySteps from '../../levels/campaign/heavy-steps.xml?raw';
import keepOneAlive from '../../levels/campaign/keep-one-alive.xml?raw';
import lastStand from '../../levels/campaign/last-stand.xml?raw';
import longWinter from '../../levels/campaign/long-winter.xml?raw';
import minefield from '../../levels/campaign/minefield.xml?raw';
import nightShift from '../../levels/campaign/night-shift.xml?raw';
import oneBlast from '../../levels/campaign/one-blast.xml?raw';
import petalShield from '../../levels/campaign/petal-shield.xml?raw';
import rendezvous from '../../levels/campaign/rendezvous.xml?raw';
import rushHour from '../../levels/campaign/rush-hour.xml?raw';
import sunrise from '../../levels/campaign/sunrise.xml?raw';
import trafficJam from '../../levels/campaign/traffic-jam.xml?raw';
import triage from '../../levels/campaign/triage.xml?raw';
import turncoat from '../../levels/campaign/turncoat.xml?raw';

/** The campaign's level files by id, in the order of play. */
export const CAMPAIGN_FILES = {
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
