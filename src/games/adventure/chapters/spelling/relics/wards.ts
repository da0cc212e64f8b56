// Relics that change what it means to be hit.
import { DIRECTIONS } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import type { Blow } from '../../../engine/combat/blow.ts';
import { afflict, cure, suffers } from '../../../engine/combat/conditions.ts';
import { launch } from '../../../engine/combat/effects.ts';
import { hooksOf, statOf } from '../../../engine/creatures/actions.ts';
import { scratch } from '../../../engine/hero/scratch.ts';
import { restore } from '../../../engine/hero/vitals.ts';
import { COIN } from '../../../engine/items/item.ts';
import { held, pay, scatter, take } from '../../../engine/items/ledger.ts';
import { HUNDRED } from '../../../engine/state/units.ts';
import { fightSince } from '../fights.ts';
import { hurl } from './blades.ts';
import { isEvery, isHit, might, relic, type Relic } from './relic.ts';

const fangSip = scratch('fang:sip');
const fangSips = scratch('fang:sips');
const veilFight = scratch('veil:fight');

const isBlow = ({ kind }: Blow): boolean => kind !== 'condition';
const RANSOM = 6;

export const WARDS: readonly Relic[] = [
  relic(
    'Fang',
    {
      text: 'After a wound, strike back at once: three hits within three seconds win most of it back.',
      feedsOn: ['hits', 'speed'],
      causes: ['thirsting'],
    },
    {
      hurt(self, { stage, blow }, damage) {
        if (!isBlow(blow) || damage === 0) return;
        fangSip.set(self, Math.round((damage * HUNDRED) / 4));
        fangSips.set(self, 0);
        afflict(stage, self, 'thirsting');
      },
      landed(self, { stage, blow }) {
        if (!isHit(blow) || !suffers(self, 'thirsting')) return;
        restore(stage, self, 'health', fangSip.of(self)! / HUNDRED);
        if (isEvery(3, self, fangSips)) cure(stage, self, 'thirsting');
      },
    },
  ),
  relic(
    'Piggy bank',
    {
      text: `While you have ${RANSOM} coins, a blow does half its harm and takes them instead. Half fall where you stand.`,
    },
    {
      guarding(self, { stage, blow }) {
        if (!isBlow(blow) || suffers(self, 'veiled') || held(self, COIN) < RANSOM) return;
        // Half of what would get through the armor.
        blow.attack -= Math.max(0, blow.attack - statOf(stage, self, 'armor')) / 2;
        pay(stage, self, [{ item: COIN, count: RANSOM / 2 }], 'used');
        scatter(stage, self, take(stage, self, COIN, RANSOM / 2));
        stage.cue('trade', self);
      },
    },
  ),
  relic(
    'Urchin',
    {
      text: 'Attacking raises your spines. If a blow then reaches you, they fly four ways and you lash out all around. All count as hits.',
      makes: ['hits', 'hurt'],
      causes: ['bristling'],
    },
    {
      attacked: (self, stage) => afflict(stage, self, 'bristling'),
      hurt(self, { stage, blow }) {
        if (!isBlow(blow) || !suffers(self, 'bristling')) return;
        cure(stage, self, 'bristling');
        hurl(stage, self, 'whirl', 1, 1);
        for (const direction of DIRECTIONS) hurl(stage, self, 'splinter', 1, 7, direction);
      },
    },
  ),
  relic(
    'Veil',
    {
      text: 'Stops the first blow of each fight, and bursts in a wave that stuns.',
      makes: ['hold'],
      feedsOn: ['hurt'],
      causes: ['veiled', 'stunned'],
    },
    {
      ticked(self, stage) {
        const since = fightSince(stage, self);
        if (since === undefined || veilFight.of(self) === since) return;
        veilFight.set(self, since);
        afflict(stage, self, 'veiled');
      },
      guarding(self, clash) {
        const { stage, blow } = clash;
        if (!isBlow(blow) || !suffers(self, 'veiled')) return;
        blow.stopped = true;
        self.safeUntil = stage.tick + seconds(0.5);
        cure(stage, self, 'veiled');
        stage.cue('block', self);
        launch(stage, self, 'wave', { attack: might(stage, self), range: 3, inflicts: 'stunned' });
        for (const hooks of hooksOf(stage, self)) hooks.hurt?.(self, clash, 0);
      },
    },
  ),
];
