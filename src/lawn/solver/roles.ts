// What the solver's guesses know of a plant comes from its definition, so a new one needs no change here.
import { PLANT_RULES, type PlantType } from '../plants.ts';

export function givesSun(type: PlantType): boolean {
  return PLANT_RULES[type].sun > 0;
}

export function shoots(type: PlantType): boolean {
  return PLANT_RULES[type].shot !== null;
}

export function belongsAtTheBack(type: PlantType): boolean {
  return shoots(type) || givesSun(type);
}
