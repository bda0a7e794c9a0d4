import type { PlantType } from '../../lawn/plants.ts';
import type { Assessment } from '../../lawn/solver/assess.ts';
import type { HintReason } from '../../lawn/solver/reason.ts';
import type { ZombieType } from '../../lawn/zombies.ts';
import { and, count } from './grammar.ts';
import { lawn } from './lawn.ts';

interface LawnNames {
  readonly plants: Readonly<Record<PlantType, string>>;
  readonly zombies: Readonly<Record<ZombieType, string>>;
}

const { turns, inTurns } = lawn;
const mowers = (used: number): string => (used === 0 ? 'no mowers' : count(used, 'mower'));

export const solver = {
  hintReason(reason: HintReason, { plants, zombies }: LawnNames): string {
    const onto = 'onto' in reason && reason.onto ? `, where the ${plants[reason.onto]} gets at it` : '';
    switch (reason.kind) {
      case 'makes-sun':
        return `It makes ${reason.amount} sun for later.`;
      case 'shoots': {
        const verb = reason.chills ? 'shoots and slows' : 'shoots';
        const place = reason.isOnLawn ? 'in' : 'that is due in';
        return `It ${verb} the ${zombies[reason.zombie]} ${place} lane ${reason.lane}.`;
      }
      case 'blocks':
        return `It holds up the ${zombies[reason.zombie]} in lane ${reason.lane} for ${turns(reason.turns)}.`;
      case 'explodes': {
        const victims = reason.victims > 1 ? `${reason.victims} zombies at once` : `the ${zombies[reason.zombie]}`;
        return `It will be armed in time, and blows up under ${victims} ${inTurns(reason.inTurns)}.`;
      }
      case 'hypnotizes':
        return `The ${zombies[reason.zombie]} in lane ${reason.lane} will bite it and change sides.`;
      case 'covers':
        return `It shoots zombies in lanes ${and(reason.lanes.map(String))}.`;
      case 'kindles':
        return `It doubles ${count(reason.shots, 'shot')} in lane ${reason.lane}.`;
      case 'spikes':
        return `It deals ${reason.damage} damage in all to what walks over it in lane ${reason.lane}.`;
      case 'blasts': {
        const victims =
          reason.victims > 1
            ? `${reason.victims} zombies at once`
            : `the ${zombies[reason.zombie]} in lane ${reason.lane}`;
        return `It goes off ${inTurns(reason.inTurns)}, and catches ${victims}.`;
      }
      case 'diverts':
        return `It sends the ${zombies[reason.zombie]} from lane ${reason.lane} into lane ${reason.toLane}${onto}.`;
      case 'startles':
        return `Its shot drives the ${zombies[reason.zombie]} from lane ${reason.lane} into lane ${reason.toLane}${onto}.`;
      case 'throws': {
        const others = reason.victims > 1 ? `, with ${reason.victims - 1} more,` : '';
        return `It throws the ${zombies[reason.zombie]} in lane ${reason.lane}${others} back to column ${reason.toColumn}${onto}.`;
      }
      case 'takes-pole':
        return `The ${zombies[reason.zombie]} in lane ${reason.lane} uses up its pole on it, and is slower from then on.`;
      case 'holds-fire':
        return `This win needs it not to shoot the ${zombies[reason.zombie]} in lane ${reason.lane}.`;
      case 'plain-shots':
        return `This win needs the shots in lane ${reason.lane} to arrive as they were fired.`;
      case 'makes-room':
        return `That makes room for a ${plants[reason.plant]}.`;
      case 'clears-the-way':
        return `It is in the way: this win needs the zombies in lane ${reason.lane} to walk on.`;
      case 'saving-up':
        return `Save up for a ${plants[reason.plant]} ${inTurns(reason.inTurns)}.`;
      case 'too-early':
        return `Keep your sun for now: you will plant a ${plants[reason.plant]} ${inTurns(reason.inTurns)}.`;
      case 'digging-later':
        return `Nothing to do yet: there is a plant to dig up ${inTurns(reason.inTurns)}.`;
      case 'nothing-more':
        return `Nothing more is needed: the lawn wins by itself in ${turns(reason.turns)}.`;
      case 'in-reserve':
        return 'It stands in reserve: the win holds with it there.';
    }
  },

  assessment(assessment: Assessment): string {
    switch (assessment.kind) {
      case 'winnable':
        return `This level can be won: in ${turns(assessment.par)}, using ${mowers(assessment.mowersUsed)}.`;
      case 'won-by-waiting':
        return `This level is won by doing nothing, in ${turns(assessment.turns)}. Add zombies or take mowers away.`;
      case 'no-win-found':
        return 'No win was found. There may be one, but try more sun, fewer zombies or later arrivals.';
      case 'unwinnable':
        return 'This level cannot be won: every way of playing it loses. Try more sun, more plants or fewer zombies.';
    }
  },
};
