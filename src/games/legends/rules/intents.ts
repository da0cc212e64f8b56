// The monsters' half of a round. Each game foresees it as intents, and those very intents are then carried out.
import { hasTrait } from '../content/families.ts';
import { expose, strike, wound } from './blows.ts';
import { isStanding, type Hero } from './hero.ts';
import type { Monster } from './monster.ts';
import type { Intent, Turn } from './state.ts';

/** Whether a stun leaves a monster its plain blow. */
export function isSteadfast(monster: Monster): boolean {
  return monster.isBoss || hasTrait(monster, 'steadfast');
}

/** Asks each monster in turn for its intent. `monsters` must be copies, which lose health as the round is foreseen. */
export function foreseeEach<M extends Monster>(monsters: readonly M[], intentOf: (monster: M) => Intent): Intent[] {
  return monsters.filter(isStanding).map((monster): Intent => {
    const burn = monster.burning > 0 && isStanding(monster) ? monster.burn : 0;
    monster.hp -= burn;
    const isIdle = monster.isStunned && !isSteadfast(monster);
    const intent: Intent =
      isStanding(monster) && !isIdle
        ? intentOf(monster)
        : { monster: monster.id, action: isStanding(monster) ? 'wait' : 'fall', blows: [] };
    for (const stray of intent.strays ?? []) monsters.find(({ id }) => id === stray.monster)!.hp -= stray.damage;
    return burn > 0 ? Object.assign(intent, { burn }) : intent;
  });
}

/** Carries out the burning and the blows of an intent. A marked attack that finds no hero leaves its monster exposed. */
export function enactBlows(turn: Turn, monster: Monster, intent: Intent): void {
  const { state, tell } = turn;
  const { burn, move, cells, rows, blows } = intent;
  if (burn) wound(turn, monster, monster, burn, 'fire');
  if (move) {
    const text = `${monster.name} used ${move}.`;
    tell({ type: 'unleashed', who: monster.id, family: monster.family, cells, rows, text });
  }
  for (const blow of blows) {
    const hero = state.heroes[blow.hero]!;
    if (isStanding(hero) && strike(turn, monster, hero, blow) && intent.drainsMana) hero.mana >>= 1;
  }
  for (const { monster: other, damage } of intent.strays ?? []) {
    wound(
      turn,
      monster,
      state.monsters.find(({ id }) => id === other)!,
      damage,
    );
  }
  if (move && blows.length === 0) expose(turn, monster);
}

/** The damage that a hero takes this round if nothing is dodged. */
export function threatTo({ intents }: { readonly intents: readonly Intent[] }, hero: Hero): number {
  let total = 0;
  for (const { blows } of intents) for (const blow of blows) if (blow.hero === hero.id) total += blow.damage;
  return total;
}

/** The damage that a monster takes this round from fire and from other monsters. */
export function harmTo({ intents }: { readonly intents: readonly Intent[] }, { id }: Monster): number {
  let total = 0;
  for (const { monster, burn = 0, strays = [] } of intents) {
    if (monster === id) total += burn;
    for (const stray of strays) if (stray.monster === id) total += stray.damage;
  }
  return total;
}
