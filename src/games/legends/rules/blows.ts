// The ways to hurt. Both games' attacks, spells, skills and monsters go through these.
import type { Forecast } from './combat.ts';
import { READY, isStanding, restoreShare, type Hero } from './hero.ts';
import type { Monster } from './monster.ts';
import type { Element } from './roster.ts';
import type { Turn } from './state.ts';

const VERBS = { fire: 'burned', ice: 'froze', lightning: 'shocked' } as const;
const HARVEST_PERCENT = 20;

/** Damage that cannot be dodged. */
export function wound(
  { state, tell }: Turn,
  attacker: Hero | Monster,
  defender: Hero | Monster,
  damage: number,
  element?: Element,
): void {
  defender.hp = Math.max(0, defender.hp - damage);
  const text =
    attacker === defender
      ? `${defender.name} burned for ${damage}.`
      : `${attacker.name} ${element ? VERBS[element] : 'hit'} ${defender.name} for ${damage}.`;
  tell({ type: 'hit', who: attacker.id, target: defender.id, element, damage, text });
  if (isStanding(defender)) return;
  if ('class' in defender) state.deaths++;
  tell({ type: 'fell', who: defender.id, text: `${defender.name} fell.` });
  if (!('class' in attacker)) return;
  if (attacker.boons.includes('momentum')) attacker.cooldowns = READY;
  if (attacker.boons.includes('harvest')) restoreShare(attacker, HARVEST_PERCENT, HARVEST_PERCENT);
}

/** Rolls the dodge, and then deals the damage. Returns whether the blow landed. */
export function strike(
  turn: Turn,
  attacker: Hero | Monster,
  defender: Hero | Monster,
  { damage, dodge }: Forecast,
  element?: Element,
): boolean {
  if (turn.dodges(dodge)) {
    const text = `${defender.name} dodged ${attacker.name}.`;
    turn.tell({ type: 'dodged', who: attacker.id, target: defender.id, element, damage: 0, text });
    return false;
  }
  wound(turn, attacker, defender, damage, element);
  return true;
}

/** It stays exposed to the end of the next round. */
export function expose({ tell }: Turn, monster: Monster): void {
  if (!isStanding(monster)) return;
  monster.exposed = 2;
  tell({ type: 'afflicted', who: monster.id, word: 'Exposed', text: `${monster.name} is exposed.` });
}

export function stun({ tell }: Turn, monster: Monster): void {
  if (!isStanding(monster)) return;
  monster.isStunned = true;
  tell({ type: 'afflicted', who: monster.id, word: 'Stunned', text: `${monster.name} is stunned.` });
}
