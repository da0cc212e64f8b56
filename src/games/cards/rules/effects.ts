import type { Effect } from './card.ts';

// Effects that scale with a card's power are constants. Those with an amount of their own are functions.

export const damage: Effect = { text: (power) => `${power} damage`, apply: (turn, power) => turn.strike(power) };

export const block: Effect = {
  text: (power) => `${power} block`,
  keywords: ['block'],
  apply: (turn, power) => turn.shield(power),
};

export const heal: Effect = { text: (power) => `Heal ${power}`, apply: (turn, power) => turn.heal(power) };

export function flurry(hits: number): Effect {
  return {
    text: (power) => `${power} damage ${hits} times`,
    apply(turn, power) {
      for (let hit = 0; hit < hits; hit++) turn.strike(power);
    },
  };
}

export const equalDamage: Effect = { ...damage, text: () => 'Deal as much damage' };

export const blockAsDamage: Effect = {
  text: () => 'Then your block as damage',
  keywords: ['block'],
  apply: (turn) => turn.strike(turn.now.block),
};

export const drain: Effect = {
  text: (power) => `${power} damage. Heal a third of what it takes`,
  apply: (turn, power) => turn.heal(Math.floor(turn.strike(power) / 3)),
};

export const pierce: Effect = {
  text: (power) => `${power} damage that ignores block and spikes`,
  keywords: ['block', 'spikes'],
  apply: (turn, power) => turn.wound(Math.min(power, turn.hitLimit), 'pierce'),
};

export const cheer: Effect = {
  text: (power) => `Later attack and defense cards +${power}`,
  apply(turn, power) {
    turn.cheer += power;
    turn.tell('bard', `+${power} Cheer`);
  },
};

export const cheerNextTurn: Effect = {
  text: (power) => `Next turn's attack and defense cards +${power}`,
  apply(turn, power) {
    turn.now.cheer += power;
    turn.tell('bard', `+${power} next turn`);
  },
};

export const warmUp: Effect = {
  text: (power) => `Attacks +${power} for this fight`,
  apply(turn, power) {
    turn.now.warmth += power;
    turn.tell('bard', `Attacks +${power}`);
  },
};

export const accent: Effect = {
  text: (power) => `The next card is +${power}, then doubled`,
  apply(turn, power) {
    turn.accent = power;
    turn.tell('bard', 'Next card x2');
  },
};

export const jest: Effect = {
  text: (power) => `Foe hits -${power} for two turns`,
  apply(turn, power) {
    turn.now.jest += power;
    turn.now.jestNext += power;
    turn.tell('foe', `Hits -${power}`);
  },
};

export function lull(amount: number): Effect {
  return {
    text: () => `Foe hits -${amount} from next turn`,
    apply(turn) {
      turn.now.fury -= amount;
      turn.tell('foe', 'Drowsy');
    },
  };
}

export const earworm: Effect = {
  text: (power) => `Add ${power} Earworm`,
  keywords: ['earworm'],
  apply(turn, power) {
    turn.now.earworm += power;
    turn.tell('foe', `+${power} Earworm`);
  },
};

export const doubleEarworm: Effect = {
  text: () => 'Then double it',
  apply: (turn) => earworm.apply(turn, turn.now.earworm),
};

export const groove: Effect = {
  text: (power) => `Gain ${power} Groove`,
  keywords: ['groove'],
  apply(turn, power) {
    turn.setGroove(turn.now.groove + power);
    turn.tell('bard', `Groove ${turn.now.groove}`);
  },
};

export const spendGroove: Effect = {
  text: () => 'Lose all Groove',
  keywords: ['groove'],
  apply: (turn) => turn.setGroove(0),
};

export const freeOpening: Effect = {
  text: () => 'Any next opening keeps the Groove',
  keywords: ['groove'],
  apply(turn) {
    turn.now.freeOpening = true;
  },
};

export const draw: Effect = {
  text: (power) => `Draw ${Math.abs(power)} ${power < 0 ? 'fewer' : 'more'} next turn`,
  apply(turn, power) {
    turn.now.extraDraw += power;
  },
};

export const thorns: Effect = {
  text: (power) => `${power} Thorns this turn`,
  keywords: ['thorns'],
  apply(turn, power) {
    turn.thorns += power;
  },
};

export const strain: Effect = { text: (power) => `Lose ${power} health`, apply: (turn, power) => turn.strain(power) };

export const keepBlock: Effect = {
  text: () => 'Leftover block lasts a turn',
  keywords: ['block'],
  apply(turn) {
    turn.keepsBlock = true;
  },
};

export const stun: Effect = {
  text: () => 'Foe skips its move',
  apply(turn) {
    turn.stunned = true;
    turn.tell('foe', 'Spellbound');
  },
};

/** An effect at a set amount, which no bonus changes. */
export function fixed(effect: Effect, amount: number): Effect {
  return { ...effect, text: () => effect.text(amount), apply: (turn) => effect.apply(turn, amount) };
}
