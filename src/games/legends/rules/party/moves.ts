// The two halves of a battle's round, as far as they need nothing hidden. Previews and bots play them on a sketch.
import { act } from '../actions.ts';
import type { Action, CommandOf } from '../commands.ts';
import { coolDown, restoreShare } from '../hero.ts';
import { enactBlows } from '../intents.ts';
import { recover } from '../monster.ts';
import { useSkill } from '../skills.ts';
import { activeHero, type Turn } from '../state.ts';
import { lairOf } from './map.ts';
import { PARTY_SKILLS } from './skills.ts';
import type { Journey } from './state.ts';
import { bearingsOf, foresee } from './tactics.ts';

export type Deed = Action | CommandOf<'skill'> | { readonly type: 'shift' };

/** Changing rows is free, but only one hero may in each round of a battle. Anything else there spends the action. */
export function takeAction(turn: Turn<Journey>, deed: Deed): void {
  const { state, tell } = turn;
  const hero = activeHero(state);
  if (deed.type === 'shift') {
    hero.row = hero.row === 'front' ? 'back' : 'front';
    state.hasShifted = state.phase === 'battle';
    tell({ type: 'equipped', who: hero.id, text: `${hero.name} stepped to the ${hero.row} row.` });
    return;
  }
  const foe = 'target' in deed && state.monsters.find(({ id }) => id === deed.target);
  if (deed.type === 'skill') useSkill(PARTY_SKILLS, turn, deed);
  else act(turn, deed, foe ? bearingsOf(state, hero, foe) : undefined);
  hero.hasActed = state.phase === 'battle';
}

/** The monsters do what their intents show, and then the round's effects wear off. */
export function moveMonsters(turn: Turn<Journey>): void {
  const { state } = turn;
  for (const intent of foresee(state))
    enactBlows(
      turn,
      state.monsters.find(({ id }) => id === intent.monster)!,
      intent,
    );
  state.monsters.forEach(recover);
  const { health, mana } = lairOf(state).regained;
  for (const hero of state.heroes) {
    hero.isGuarded = false;
    restoreShare(hero, health, mana);
    coolDown(hero);
  }
}
