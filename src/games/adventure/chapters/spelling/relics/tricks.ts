// Relics that reward timing and placing.
import { ahead, samePoint, type Point } from '../../../../../core/grid.ts';
import { fightAt } from '../../../engine/bosses/fight.ts';
import { isThreatened } from '../../../engine/bosses/threats.ts';
import { afflict, suffers } from '../../../engine/combat/conditions.ts';
import { launch } from '../../../engine/combat/effects.ts';
import { canEnter } from '../../../engine/creatures/actions.ts';
import { fullHealth } from '../../../engine/creatures/life.ts';
import { scratch } from '../../../engine/hero/scratch.ts';
import type { Actor } from '../../../engine/state/actor.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import { isEvery, isHit, makeCritical, might, relic, smite, type Relic } from './relic.ts';

const hornHits = scratch('horn:hits');
const lodestoneHits = scratch('lodestone:hits');

function isMarked(stage: Stage, at: Point): boolean {
  const fight = fightAt(stage, at);
  if (fight && isThreatened(fight, at)) return true;
  return stage.awake.some(({ side, intent }) => side === 'wild' && intent?.tiles.some((tile) => samePoint(tile, at)));
}

const isWindingUp = (actor: Actor): boolean => actor.role === 'creature' && actor.intent !== undefined;
const isBoss = ({ content }: Stage, actor: Actor): boolean =>
  actor.role === 'creature' && content.breeds.get(actor.breed).boss === true;

export const TRICKS: readonly Relic[] = [
  relic(
    'Cape',
    {
      text: 'Step off a marked tile to safety, and for two seconds every hit is critical, for double damage.',
      makes: ['critical'],
      feedsOn: ['hits', 'speed'],
      causes: ['daring'],
    },
    {
      stepped(self, stage, from) {
        if (isMarked(stage, from) && !isMarked(stage, self)) afflict(stage, self, 'daring');
      },
    },
  ),
  relic(
    'Glove',
    {
      text: 'A hit on a foe that is winding up is critical, and stuns any but a boss out of its attack.',
      makes: ['critical', 'hold'],
      causes: ['stunned'],
    },
    {
      aiming(_self, clash) {
        if (isHit(clash.blow) && isWindingUp(clash.target)) makeCritical(clash);
      },
      landed(_self, { stage, blow, target }) {
        if (!isHit(blow) || target.role !== 'creature' || !isWindingUp(target) || isBoss(stage, target)) return;
        afflict(stage, target, 'stunned');
        if (suffers(target, 'stunned')) target.intent = undefined;
      },
    },
  ),
  relic(
    'Horn',
    {
      text: 'Every second hit throws a foe back. If it cannot give way, it is hurt again and slowed.',
      makes: ['hold'],
      feedsOn: ['crowd'],
      causes: ['slowed'],
    },
    {
      landed(self, { stage, blow, target }, damage) {
        if (!isHit(blow) || !blow.direction || !isEvery(2, self, hornHits)) return;
        if (!isBoss(stage, target) && canEnter(stage, target, ahead(target, blow.direction))) blow.knockback = 2;
        else smite(stage, self, target, damage / 2, 'slowed');
      },
    },
  ),
  relic(
    'Lodestone',
    {
      text: 'Every sixth hit opens a black hole, which drags foes together and spoils their attacks.',
      makes: ['crowd'],
      feedsOn: ['hits'],
    },
    {
      landed(self, { stage, blow, target: { x, y } }) {
        if (isHit(blow) && isEvery(6, self, lodestoneHits))
          launch(stage, self, 'black-hole', { x, y, attack: might(stage, self, 0.25), range: 3 });
      },
    },
  ),
  relic(
    'Rocket',
    {
      text: 'Your first hit on an unhurt foe is critical, and every critical hit bursts on all beside it.',
      makes: ['critical'],
      feedsOn: ['critical', 'crowd'],
    },
    {
      aiming(_self, clash) {
        const { stage, blow, target } = clash;
        if (target.role !== 'creature' || !isHit(blow)) return;
        if (target.health === fullHealth(stage.content.breeds.get(target.breed), target.elite)) makeCritical(clash);
      },
      landed(self, { stage, blow, target: { x, y } }, damage) {
        if (isHit(blow) && blow.critical) launch(stage, self, 'explosion', { x, y, attack: damage / 3, range: 1 });
      },
    },
  ),
  relic(
    'Xylophone',
    {
      text: 'Each hit rings on, and a moment later lands again for 40%, wherever you are by then.',
      feedsOn: ['critical', 'hits'],
    },
    {
      landed(self, { stage, blow, target }, damage) {
        if (!isHit(blow) || target.health === 0) return;
        launch(stage, self, 'echo', { x: target.x, y: target.y, attack: 0.4 * damage, range: 0 });
        stage.zone.effects.at(-1)!.struck.push(target.id);
      },
    },
  ),
];
