// What the solver knows of a plant comes from its role, so a new row in the table needs no change here.
import { PLANTS, type PlantType } from '../plants.ts';

export function givesSun(type: PlantType): boolean {
  const kind = PLANTS[type];
  return kind.role === 'passive' && kind.sun > 0;
}

export function shoots(type: PlantType): boolean {
  return PLANTS[type].role === 'shooter';
}

export function belongsAtTheBack(type: PlantType): boolean {
  return shoots(type) || givesSun(type);
}

export function canStopZombies(type: PlantType): boolean {
  const kind = PLANTS[type];
  return kind.role !== 'passive' || kind.hypnotizes;
}
