import type { Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { capital } from '../../../../core/words.ts';
import type { Hooks } from '../../engine/combat/blow.ts';
import { afflict, cure, type Condition } from '../../engine/combat/conditions.ts';
import { noteDeed, timesDone } from '../../engine/quests/deeds.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { COLOURS, type Colour } from './terrain.ts';

const BY_GROUND = new Map(COLOURS.map((colour) => [`${colour}-band`, colour]));

export const colourOfGround = (ground: string): Colour | undefined => BY_GROUND.get(ground);
export const colourAt = (stage: Stage, at: Point): Colour | undefined => colourOfGround(stage.groundAt(at).id);

const carrying = (element: string): Hooks => ({
  landed: (_self, clash, damage) => clash.stage.content.elements.get(element).landed(clash, damage),
});

const GIFTS: Readonly<Record<Colour, Pick<Condition, 'text' | 'hooks' | 'stats'>>> = {
  red: { text: 'Your blows burn.', hooks: carrying('fire') },
  orange: { text: 'Foes drop twice the coins.', stats: { greed: 1 } },
  yellow: {
    text: 'Your blows turn foes grey, and you have 2 more haste.',
    hooks: carrying('aether'),
    stats: { haste: 2 },
  },
  green: { text: 'Your blows heal you.', hooks: carrying('earth') },
  cyan: { text: 'One blow in three is a critical hit.', stats: { critical: 33 } },
  blue: { text: 'Your blows freeze.', hooks: carrying('water') },
  violet: { text: 'Your blows erase a foe that is nearly slain.', hooks: carrying('void') },
};

const DYE_TICKS = seconds(3);

/** What each band lends to a hero who stands on it. */
export const DYES = COLOURS.map((colour): Condition => ({
  ...GIFTS[colour],
  id: `dyed-${colour}`,
  name: `Dyed ${colour}`,
  ticks: DYE_TICKS,
  comesFrom: `Standing on the ${colour} band of the Rainbow`,
}));

export const giftOf = (colour: Colour): string =>
  `${capital(colour)}: ${GIFTS[colour].text.replace(/^./, (first) => first.toLowerCase())}`;

/** Gives each hero the colour that they stand on, and no other. */
export function dye(stage: Stage): void {
  for (const hero of stage.heroes) {
    const colour = colourAt(stage, hero);
    const worn = hero.conditions.find(({ id }) => id.startsWith('dyed-'));
    if (worn?.id === `dyed-${colour}` && worn.until > stage.tick + 1) continue;
    if (worn) cure(stage, hero, worn.id);
    if (!colour || hero.fate) continue;
    afflict(stage, hero, `dyed-${colour}`);
    if (timesDone(hero, `dye:${colour}`) > 0) continue;
    noteDeed(hero, `dye:${colour}`);
    stage.tell(hero, giftOf(colour), 'good');
  }
}

const WARDED_SHARE = 0.25;
const LESSONS = 4;

/** A creature of the Rainbow hardly feels a blow from a hero of its own colour. */
export const warded: Hooks = {
  guarding(self, { stage, blow }) {
    const { attacker } = blow;
    if (self.role !== 'creature' || attacker?.role !== 'hero' || blow.kind === 'condition') return;
    if (self.guise === undefined || colourAt(stage, attacker) !== self.guise) return;
    blow.attack *= WARDED_SHARE;
    stage.cue('block', self);
    if (timesDone(attacker, 'warded') < LESSONS)
      stage.tell(attacker, `It is as ${self.guise} as you are. Strike from another colour.`, 'bad');
    noteDeed(attacker, 'warded');
  },
};
