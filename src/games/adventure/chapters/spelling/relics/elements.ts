// Relics of fire, frost and lightning.
import { DIRECTIONS } from '../../../../../core/grid.ts';
import { afflict, cure, suffers } from '../../../engine/combat/conditions.ts';
import { launch } from '../../../engine/combat/effects.ts';
import { scratch } from '../../../engine/hero/scratch.ts';
import type { Actor } from '../../../engine/state/actor.ts';
import { fightSince } from '../fights.ts';
import { drawBolt } from './effects.ts';
import { foesAround, isEvery, isHit, might, relic, smite, type Relic } from './relic.ts';

const icicleHits = scratch('icicle:hits');
const zigzagSteps = scratch('zigzag:steps');

const isHeld = (actor: Actor): boolean => ['slowed', 'frozen', 'stunned'].some((id) => suffers(actor, id));

export const ELEMENTALS: readonly Relic[] = [
  relic(
    'Ember',
    {
      text: 'Your hits set foes alight, and they burn for three seconds.',
      makes: ['fire'],
      feedsOn: ['hits'],
      causes: ['burning'],
    },
    {
      landed(self, { stage, blow, target }) {
        if (isHit(blow)) afflict(stage, target, 'burning', { by: self.id });
      },
    },
  ),
  relic(
    'Oil lamp',
    {
      text: 'In a fight your steps leave burning oil, so lead foes through it. You cannot burn.',
      makes: ['fire'],
      causes: ['burning'],
      immune: ['burning'],
    },
    {
      stepped(self, stage, { x, y }) {
        if (fightSince(stage, self) === undefined) return;
        launch(stage, self, 'burning-oil', { x, y, attack: might(stage, self, 0.4), range: 3, inflicts: 'burning' });
      },
    },
  ),
  relic(
    'Keg',
    {
      text: 'Foes that you slay explode. One that was burning explodes much farther, and spreads its fire.',
      feedsOn: ['fire', 'crowd'],
    },
    {
      killed(self, { stage, target }) {
        const fire = suffers(target, 'burning') && { range: 3, inflicts: 'burning' };
        launch(stage, self, 'explosion', {
          x: target.x,
          y: target.y,
          attack: might(stage, self, 1.5),
          range: 1,
          ...fire,
        });
        stage.cue('blast', target);
      },
    },
  ),
  relic(
    'Icicle',
    {
      text: 'Your hits slow a foe, and every fourth freezes it.',
      makes: ['hold'],
      feedsOn: ['hits'],
      causes: ['slowed', 'frozen'],
    },
    {
      landed(self, { stage, blow, target }) {
        if (isHit(blow)) afflict(stage, target, isEvery(4, self, icicleHits) ? 'frozen' : 'slowed');
      },
    },
  ),
  relic(
    'Yeti paw',
    {
      text: 'Each spell also freezes every foe within five steps, and leaves it slowed.',
      makes: ['hold'],
      feedsOn: ['spells'],
      causes: ['frozen', 'slowed'],
    },
    {
      cast(self, stage) {
        for (const foe of foesAround(stage, self, self, 5))
          for (const chill of ['frozen', 'slowed']) afflict(stage, foe, chill);
      },
    },
  ),
  relic(
    'Nutcracker',
    {
      text: 'Slowed, frozen or stunned foes take half as much again, and die in a burst of splinters that hit.',
      makes: ['shots'],
      feedsOn: ['hold'],
      isDependent: true,
    },
    {
      aiming: (_self, { blow, target }) => void (blow.attack *= isHeld(target) ? 1.5 : 1),
      killed(self, { stage, target }) {
        if (!isHeld(target)) return;
        const splinter = { x: target.x, y: target.y, attack: might(stage, self), range: 5 };
        for (const direction of DIRECTIONS) launch(stage, self, 'splinter', { ...splinter, direction });
        stage.cue('smash', target);
      },
    },
  ),
  relic(
    'Jar of storms',
    {
      text: 'Lightning leaps from each hit to the nearest other foe, for half the damage.',
      feedsOn: ['hits', 'critical'],
    },
    {
      landed(self, { stage, blow, target }, damage) {
        const next = isHit(blow) ? foesAround(stage, self, target, 5).find((foe) => foe !== target) : undefined;
        if (!next) return;
        drawBolt(stage, self, target, next);
        smite(stage, self, next, damage / 2);
      },
    },
  ),
  relic(
    'Zigzag',
    {
      text: 'Twelve steps charge you up. Your next hit calls lightning on the three nearest foes, and stuns them.',
      makes: ['hold'],
      feedsOn: ['speed'],
      causes: ['charged', 'stunned'],
    },
    {
      stepped(self, stage) {
        if (!suffers(self, 'charged') && isEvery(12, self, zigzagSteps)) afflict(stage, self, 'charged');
      },
      landed(self, { stage, blow }) {
        if (!isHit(blow) || !suffers(self, 'charged')) return;
        cure(stage, self, 'charged');
        stage.cue('beam', self);
        for (const foe of foesAround(stage, self, self, 8).slice(0, 3)) {
          drawBolt(stage, self, self, foe);
          smite(stage, self, foe, might(stage, self), 'stunned');
        }
      },
    },
  ),
];
