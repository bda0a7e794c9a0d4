import type { PlantType } from '../../lawn/plants.ts';
import type { ZombieType } from '../../lawn/zombies.ts';
import type { solver as english } from '../en/solver.ts';
import { and, count } from './grammar.ts';
import { lawn } from './lawn.ts';

const A: Readonly<Record<PlantType, string>> = {
  sunflower: 'un',
  wallnut: 'una',
  hypnoshroom: 'un',
  peashooter: 'uno',
  snowpea: 'uno',
  potatomine: 'una',
  garlic: 'un',
  springbean: 'un',
  spikeweed: 'un',
  cherrybomb: 'una',
  torchwood: 'un',
  threepeater: 'uno',
};
const THE: Readonly<Record<ZombieType, string>> = {
  basic: 'lo',
  bucket: 'lo',
  football: 'lo',
  gargantuar: 'il',
  newspaper: 'lo',
  vaulter: 'lo',
  digger: 'lo',
  dodger: 'lo',
  screendoor: 'lo',
};

const { turns, inTurns } = lawn;

export const solver: typeof english = {
  hintReason(reason, names) {
    const plant = 'plant' in reason ? `${A[reason.plant]} ${names.plants[reason.plant]}` : '';
    const zombie = 'zombie' in reason ? `${THE[reason.zombie]} ${names.zombies[reason.zombie]}` : '';
    const onto =
      'onto' in reason && reason.onto ? `, dove lo aspetta ${A[reason.onto]} ${names.plants[reason.onto]}` : '';
    switch (reason.kind) {
      case 'makes-sun':
        return `Produce ${reason.amount} di sole per dopo.`;
      case 'shoots': {
        const verb = reason.chills ? 'Colpisce e rallenta' : 'Colpisce';
        return `${verb} ${zombie} ${reason.isOnLawn ? '' : 'in arrivo '}nella corsia ${reason.lane}.`;
      }
      case 'blocks':
        return `Trattiene ${zombie} nella corsia ${reason.lane} per ${turns(reason.turns)}.`;
      case 'explodes': {
        const victims = reason.victims > 1 ? `${reason.victims} zombie insieme` : zombie;
        return `Si innesca in tempo ed esplode sotto ${victims} ${inTurns(reason.inTurns)}.`;
      }
      case 'hypnotizes':
        return `Con un morso, ${zombie} nella corsia ${reason.lane} passerà dalla tua parte.`;
      case 'covers':
        return `Colpisce gli zombie nelle corsie ${and(reason.lanes.map(String))}.`;
      case 'kindles':
        return `Raddoppia ${count(reason.shots, 'colpo', 'colpi')} nella corsia ${reason.lane}.`;
      case 'spikes':
        return `Infligge in tutto ${reason.damage} danni a chi ci passa sopra nella corsia ${reason.lane}.`;
      case 'blasts': {
        const victims =
          reason.victims > 1 ? `${reason.victims} zombie insieme` : `${zombie} nella corsia ${reason.lane}`;
        return `Esplode ${inTurns(reason.inTurns)} e investe ${victims}.`;
      }
      case 'diverts':
        return `Devia ${zombie} dalla corsia ${reason.lane} alla ${reason.toLane}${onto}.`;
      case 'startles':
        return `Il suo colpo spinge ${zombie} dalla corsia ${reason.lane} alla ${reason.toLane}${onto}.`;
      case 'throws': {
        const others = reason.victims === 2 ? ', con un altro,' : `, con altri ${reason.victims - 1},`;
        return `Ricaccia ${zombie} della corsia ${reason.lane}${reason.victims > 1 ? others : ''} alla colonna ${reason.toColumn}${onto}.`;
      }
      case 'takes-pole':
        return `Per saltare questa pianta ${zombie} nella corsia ${reason.lane} perde l'asta, e poi va più piano.`;
      case 'holds-fire':
        return `Per vincere così, non deve colpire ${zombie} nella corsia ${reason.lane}.`;
      case 'plain-shots':
        return `Per vincere così, i colpi nella corsia ${reason.lane} devono arrivare come sono partiti.`;
      case 'makes-room':
        return `Così fai posto a ${plant}.`;
      case 'clears-the-way':
        return `È d'intralcio: per vincere così, gli zombie nella corsia ${reason.lane} devono avanzare.`;
      case 'saving-up':
        return `Metti da parte il sole per piantare ${plant} ${inTurns(reason.inTurns)}.`;
      case 'too-early':
        return `Per ora conserva il sole: pianterai ${plant} ${inTurns(reason.inTurns)}.`;
      case 'digging-later':
        return `Per ora niente da fare: ci sarà una pianta da togliere ${inTurns(reason.inTurns)}.`;
      case 'nothing-more':
        return `Non serve altro: il prato vince da solo in ${turns(reason.turns)}.`;
      case 'in-reserve':
        return 'Resta di riserva: la vittoria non è in pericolo.';
    }
  },

  assessment(assessment) {
    switch (assessment.kind) {
      case 'winnable': {
        const mowers = assessment.mowersUsed === 0 ? 'senza' : `con ${assessment.mowersUsed}`;
        return `Questo livello si può vincere: in ${turns(assessment.par)}, ${mowers} tosaerba.`;
      }
      case 'won-by-waiting':
        return `Questo livello si vince senza fare nulla, in ${turns(assessment.turns)}. Aggiungi zombie o togli dei tosaerba.`;
      case 'no-win-found':
        return 'Nessuna vittoria trovata. Potrebbe essercene una, ma prova con più sole, meno zombie o arrivi più tardivi.';
      case 'unwinnable':
        return 'Questo livello non si può vincere: si perde comunque si giochi. Prova con più sole, più piante o meno zombie.';
    }
  },
};
