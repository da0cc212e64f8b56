import { hypeText } from './band.ts';
import type { Condition, Count } from './boosts.ts';
import type { Effect } from './card.ts';
import { MOST } from './standing.ts';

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

/** Hits once for each of something. */
export function volley({ text, keywords, of }: Count): Effect {
  return {
    text: (power) => `${power} damage for each ${text}`,
    keywords,
    apply(turn, power) {
      for (let left = of(turn); left > 0; left--) turn.strike(power);
    },
  };
}

export const drain: Effect = {
  text: (power) => `${power} damage. Heal a third of that`,
  apply(turn, power) {
    if (turn.strike(power) > 0) turn.heal(Math.floor(power / 3));
  },
};

export const finish: Effect = {
  text: () => 'Ends a foe left under a fifth',
  apply(turn) {
    if (5 * turn.now.foeHealth < turn.now.foeMaxHealth) turn.wound(MOST, 'pierce');
  },
};

export const interrupt: Effect = {
  text: () => 'The foe can only attack',
  apply(turn) {
    turn.interrupted = true;
    turn.tell('foe', 'Startled');
  },
};

export const ring: Effect = {
  text: () => 'Again after your next tune',
  apply(turn, power) {
    turn.now.ringing += power;
  },
};

export const retort: Effect = {
  text: () => "Deal the foe's attack as damage",
  apply: (turn) => turn.strike(turn.situation.intent.damage * turn.situation.intent.hits),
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
  text: (power) => `Foe deals ${power} less for two turns`,
  apply(turn, power) {
    turn.now.jest += power;
    turn.now.jestNext += power;
    turn.tell('foe', `Deals ${power} less`);
  },
};

export function lull(amount: number): Effect {
  return {
    text: () => `Foe deals ${amount} less from next turn`,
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
    turn.blockKept = 1;
  },
};

export const stun: Effect = {
  text: () => 'Foe skips its move',
  apply(turn) {
    turn.stunned = true;
    turn.tell('foe', 'Spellbound');
  },
};

export const blockAgain: Effect = {
  text: () => 'As much again next turn',
  apply(turn, power) {
    turn.nextBlock += power;
  },
};

export const doubleBlock: Effect = {
  text: () => 'Then double your block',
  keywords: ['block'],
  apply: (turn) => turn.shield(turn.now.block),
};

export const spendBlock: Effect = {
  text: () => 'Lose half of it',
  apply(turn) {
    turn.shield(-Math.floor(turn.now.block / 2));
  },
};

export const equalThorns: Effect = { ...thorns, text: () => 'As many Thorns this turn' };

export const lastingThorns: Effect = {
  text: (power) => `${power} Thorns for this fight`,
  keywords: ['thorns'],
  apply(turn, power) {
    turn.thorns += power;
    turn.now.thorns += power;
    turn.tell('bard', `+${power} Thorns`);
  },
};

export const poise: Effect = {
  text: (power) => `Defense cards +${power} for this fight`,
  apply(turn, power) {
    turn.now.poise += power;
    turn.tell('bard', `Defense +${power}`);
  },
};

/** Its amount is in tenths, so it is always `fixed`. */
export const hype: Effect = {
  text: (tenths) => `+${hypeText(tenths)} Hype this fight`,
  keywords: ['hype'],
  apply(turn, tenths) {
    turn.now.hype += tenths;
    turn.tell('bard', `+${hypeText(tenths)} Hype`);
  },
};

export const provoke: Effect = {
  text: (power) => `+${power} Fury`,
  keywords: ['fury'],
  apply(turn, power) {
    turn.now.fury += power;
    turn.tell('foe', `+${power} Fury`);
  },
};

export const sting: Effect = {
  text: () => 'Earworm hurts once now',
  keywords: ['earworm'],
  apply(turn) {
    if (turn.now.earworm > 0) turn.wound(turn.now.earworm, 'earworm');
  },
};

export const spread: Effect = {
  text: (power) => `Add ${power} Earworm every turn`,
  keywords: ['earworm'],
  apply(turn, power) {
    turn.now.spread += power;
  },
};

export const spendEarworm: Effect = {
  text: () => 'Halve the Earworm',
  keywords: ['earworm'],
  apply(turn) {
    turn.now.earworm = Math.floor(turn.now.earworm / 2);
  },
};

export const earn: Effect = {
  text: (power) => `Gain ${power} coins`,
  apply(turn, power) {
    turn.now.coins += power;
    turn.tell('bard', `+${power} coins`);
  },
};

export const keepPlayed: Effect = {
  text: () => 'Keep the attack and defense cards played',
  apply(turn) {
    turn.keepsPlayed = true;
  },
};

export const keepUnplayed: Effect = {
  text: () => 'Keep the cards you do not play',
  apply(turn) {
    turn.keepsUnplayed = true;
  },
};

export function only({ text, keywords = [], holds }: Condition, effect: Effect): Effect {
  return {
    text: (power) => `${effect.text(power)} ${text}`,
    keywords: [...keywords, ...(effect.keywords ?? [])],
    apply(turn, power) {
      if (holds(turn)) effect.apply(turn, power);
    },
  };
}

/** An effect at a set amount, which no bonus changes. */
export function fixed(effect: Effect, amount: number): Effect {
  return { ...effect, text: () => effect.text(amount), apply: (turn) => effect.apply(turn, amount) };
}
