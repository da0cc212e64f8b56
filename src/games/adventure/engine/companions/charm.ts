import { boutAt } from '../bosses/arena.ts';
import type { Hooks } from '../combat/blow.ts';
import { afflict, suffers } from '../combat/conditions.ts';
import { strike } from '../combat/damage.ts';
import { launch } from '../combat/effects.ts';
import { areFoes } from '../creatures/actions.ts';
import { grown } from './growth.ts';
import { ORBIT, ORBIT_TICKS, TICKS_A_TILE } from './orbit.ts';

/** Strikes each foe that it passes, and now and then turns a blow aside. With `waves`, each hit also sends out a small wave. */
export function circles(damage: number, { element, waves }: { element?: string; waves?: boolean } = {}): Hooks {
  return {
    cushioning(hero, { stage, blow }) {
      if (suffers(hero, 'dulled') || suffers(hero, 'dimmed')) return;
      blow.stopped = true;
      afflict(stage, hero, boutAt(stage.zone, hero)?.state === 'fighting' ? 'dulled' : 'dimmed');
      stage.cue('block', hero);
    },
    ticked(hero, stage) {
      if (stage.tick % TICKS_A_TILE !== 0) return;
      const offset = ORBIT[(stage.tick % ORBIT_TICKS) / TICKS_A_TILE]!;
      const at = { x: hero.x + offset.x, y: hero.y + offset.y };
      const foe = stage.actorAt(at);
      if (!foe || !areFoes(hero, foe)) return;
      const attack = grown(stage, hero, damage);
      strike(stage, foe, { kind: 'spell', attacker: hero, cause: 'a charm', attack, element });
      if (waves) launch(stage, hero, 'wave', { ...at, attack: attack / 2, range: 2, element });
    },
  };
}
