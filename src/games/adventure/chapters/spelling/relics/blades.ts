// Relics that change the shape of an attack.
import { DIRECTIONS, stepsBetween } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { afflict, cure, suffers } from '../../../engine/combat/conditions.ts';
import { launch } from '../../../engine/combat/effects.ts';
import { elementOf } from '../../../engine/combat/weapons.ts';
import { scratch } from '../../../engine/hero/scratch.ts';
import { restore } from '../../../engine/hero/vitals.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import { fightSince } from '../fights.ts';
import { BOOMERANG_RANGE } from './effects.ts';
import { isEvery, isHit, might, relic, type Relic } from './relic.ts';

const anchorSince = scratch('anchor:since');
const boomerangAttacks = scratch('boomerang:attacks');
const drumBeats = scratch('drum:beats');
const topAttacks = scratch('top:attacks');
const quillHits = scratch('quill:hits');

/** What is thrown carries the weapon's element. */
export function hurl(
  stage: Stage,
  hero: Hero,
  kind: string,
  share: number,
  range: number,
  direction = hero.facing,
): void {
  const element = elementOf(stage.content, hero);
  launch(stage, hero, kind, { attack: might(stage, hero, share), range, direction, element });
}

export const BLADES: readonly Relic[] = [
  relic(
    'Anchor',
    {
      text: 'Stand your ground for a second, and you attack 60% faster until you step.',
      makes: ['speed'],
      causes: ['anchored'],
    },
    {
      stepped: (self, stage) => anchorSince.set(self, stage.tick),
      ticked(self, stage) {
        const isSettled = stage.tick - (anchorSince.of(self) ?? 0) >= seconds(1);
        if (isSettled && !suffers(self, 'anchored') && fightSince(stage, self) !== undefined)
          afflict(stage, self, 'anchored');
      },
    },
  ),
  relic(
    'Boomerang',
    {
      text: 'Every third attack throws a boomerang, which hits all in its way, going and coming.',
      makes: ['hits', 'shots'],
      feedsOn: ['speed'],
    },
    {
      attacked(self, stage) {
        if (isEvery(3, self, boomerangAttacks)) hurl(stage, self, 'boomerang', 0.6, BOOMERANG_RANGE);
      },
    },
  ),
  relic(
    'Drum',
    {
      text: 'Land six hits without a wound, and you move and attack 50% faster while you keep it up.',
      makes: ['speed'],
      feedsOn: ['hits'],
      causes: ['drumming'],
    },
    {
      landed(self, { stage, blow }) {
        if (isHit(blow) && (suffers(self, 'drumming') || isEvery(6, self, drumBeats))) afflict(stage, self, 'drumming');
      },
      hurt(self, { stage, blow }, damage) {
        if (damage === 0 || blow.kind === 'condition') return;
        drumBeats.set(self, 0);
        cure(stage, self, 'drumming');
      },
    },
  ),
  relic(
    'Moon',
    { text: 'In a fight a small moon circles you, and hits whatever it passes.', makes: ['hits'], feedsOn: ['crowd'] },
    {
      ticked(self, stage) {
        const hasRisen = stage.zone.effects.some(({ kind, owner }) => kind === 'moon' && owner === self.id);
        if (!hasRisen && fightSince(stage, self) !== undefined) hurl(stage, self, 'moon', 0.7, 1);
      },
    },
  ),
  relic(
    'Spyglass',
    {
      text: 'The farther off a foe is, the harder all that you do hurts it: a fifth more for each tile between you.',
      feedsOn: ['shots'],
    },
    { aiming: (self, { blow, target }) => void (blow.attack *= 1 + Math.max(0, stepsBetween(self, target) - 1) / 5) },
  ),
  relic(
    'Top',
    {
      text: 'Every third attack spins you round, to hit all eight tiles beside you.',
      makes: ['hits'],
      feedsOn: ['speed', 'crowd'],
    },
    {
      attacked(self, stage) {
        if (isEvery(3, self, topAttacks)) hurl(stage, self, 'whirl', 1, 1);
      },
    },
  ),
  relic(
    'Wraith blade',
    {
      text: 'Each attack also sends a pale blade five tiles on, which hits every foe in line for 40%.',
      makes: ['hits', 'shots'],
      feedsOn: ['speed'],
    },
    { attacked: (self, stage) => hurl(stage, self, 'wraith-blade', 0.4, 5) },
  ),
  relic(
    'Quill',
    {
      text: 'Hits give you mana, and each spell also throws four knives, one each way.',
      makes: ['spells', 'shots'],
      feedsOn: ['hits'],
    },
    {
      landed(self, { stage, blow }) {
        if (isHit(blow) && isEvery(3, self, quillHits)) restore(stage, self, 'mana', 1);
      },
      cast(self, stage) {
        for (const direction of DIRECTIONS) hurl(stage, self, 'knife', 0.6, 6, direction);
      },
    },
  ),
];
