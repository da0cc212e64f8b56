// It copies every step, so the hero walks for two. It has dropped its point, and is open to blows only when it gets it.
import { inBox, samePoint, stepsBetween, toward } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { arena, middleOf } from '../../../engine/bosses/arena.ts';
import type { Boss, Fight } from '../../../engine/bosses/boss.ts';
import { enterPhase, preyOf, summon, summoned } from '../../../engine/bosses/fight.ts';
import { field, memory } from '../../../engine/bosses/memory.ts';
import { looming, threaten } from '../../../engine/bosses/threats.ts';
import { styleOf } from '../../../engine/combat/weapons.ts';
import type { Chapter } from '../../../engine/content/chapter.ts';
import { fullHealth } from '../../../engine/creatures/life.ts';
import type { Item } from '../../../engine/items/item.ts';
import { shed } from '../../../engine/items/ledger.ts';
import { some } from '../../../engine/items/loot.ts';
import type { Creature, Hero } from '../../../engine/state/actor.ts';
import { spoils } from '../../arenas/spoils.ts';
import { tool } from '../../base/items/kinds.ts';
import { hush } from '../../letters/flock.ts';
import { spared } from '../../letters/floor.ts';
import { enlist } from '../../letters/letter.ts';
import { copyStep, falseAnswer, greatMark, isStartled, marksOf, retort } from './marks.ts';
import { GLASSES, hookThrough } from './mirrors.ts';
import { choosePoint, takePlaces } from './point.ts';

export const QUERY = 'query';
const ASKING = { attack: 3.5, warning: seconds(1), every: [2.4, 2.1, 1.9].map(seconds) };
const SWING_REST = seconds(3);
const OVERTURE = seconds(2.5);
const STARTLED = { ticks: seconds(6), share: 1 / 12 };
/** A point that has not been got by then rolls somewhere else. */
const POINT_TICKS = seconds(20);
const GLYPHS = ['?', '¿', '?'];

const mindOf = memory({
  /** The ticks at which it next asks, swings, recovers and rolls its point away. */
  asks: field.number,
  swings: field.number,
  recovers: field.number,
  rolls: field.number,
  /** The id of the hero that it copies, and where they last stood. */
  model: field.number,
  stood: field.tiles,
  /** Its share of health when it was startled. */
  had: field.number,
  point: field.tiles,
});

const markOf = (fight: Fight): Creature | undefined => summoned(fight, greatMark.id)[0];
const left = (fight: Fight): number => (markOf(fight)?.health ?? 0) / fullHealth(greatMark, false);
const modelOf = (fight: Fight): Hero => fight.heroes.find(({ id }) => id === mindOf(fight).model) ?? fight.heroes[0]!;

function dropPoint(fight: Fight, mark: Creature): void {
  const point = choosePoint(fight, modelOf(fight), mark);
  mindOf(fight).point = [point];
  mindOf(fight).rolls = fight.stage.tick + POINT_TICKS;
  fight.stage.cue('letter', point);
}

function recover(fight: Fight, mark: Creature): void {
  const { stage, bout, boss, heroes } = fight;
  const mind = mindOf(fight);
  if (left(fight) <= 1 - (bout.phase + 1) / boss.phases.length) enterPhase(fight, bout.phase + 1);
  bout.caption = boss.phases[bout.phase]!;
  if (bout.phase === GLASSES.length - 1 && marksOf(fight).length === 1)
    for (const glyph of '?¿') enlist(summon(fight, falseAnswer.id, mark)).guise = `${glyph} false`;
  // With comrades in the room it copies each in turn.
  const model = heroes[(heroes.indexOf(modelOf(fight)) + 1) % heroes.length]!;
  Object.assign(mind, { model: model.id, recovers: 0, asks: Math.max(mind.asks, stage.tick + seconds(0.4)) });
  mindOf(fight).stood = [{ x: model.x, y: model.y }];
  mark.mood = 'calm';
  takePlaces(fight, model);
  dropPoint(fight, mark);
}

function startle(fight: Fight, mark: Creature): void {
  const { stage, bout } = fight;
  hush(fight);
  Object.assign(mark, { guise: '! down', mood: 'angry' });
  Object.assign(mindOf(fight), { recovers: stage.tick + STARTLED.ticks, had: left(fight) });
  mindOf(fight).point = [];
  bout.caption = 'It *gets the point*! Strike now!';
  stage.cue('word', mark);
  shed(stage, modelOf(fight), 'heart', 'boss:question-mark');
}

function mimic(fight: Fight, mark: Creature): void {
  const { stage, bout } = fight;
  const mind = mindOf(fight);
  const hero = modelOf(fight);
  const was = mindOf(fight).stood[0]!;
  if (stepsBetween(was, hero) === 1) copyStep(fight, toward(was, hero));
  mindOf(fight).stood = [{ x: hero.x, y: hero.y }];
  const finder = marksOf(fight).find((other) => samePoint(other, mindOf(fight).point[0]!));
  if (finder === mark) {
    startle(fight, mark);
    return;
  }
  if (finder) stage.cue('spoilt', finder);
  if (finder ?? stage.tick >= mind.rolls) dropPoint(fight, mark);
  mark.guise = `${GLYPHS[bout.phase]} ${styleOf(stage.content, hero).id}${looming(fight).length > 0 ? ' !' : ''}`;
  if (stage.tick >= mind.swings && retort(fight, mark, hero)) mind.swings = stage.tick + SWING_REST;
  if (stage.tick < mind.asks) return;
  mind.asks = stage.tick + ASKING.every[bout.phase]!;
  // In the last phase it writes under its images too.
  const tiles = [...preyOf(fight), ...summoned(fight, falseAnswer.id)]
    .flatMap((under) => hookThrough(under, bout.phase !== 1))
    .filter(({ x, y }) => inBox(bout.box, x, y));
  const { attack, warning } = ASKING;
  threaten(fight, spared(fight, tiles, warning), { tag: QUERY, attack, warning, isQuiet: true });
  stage.cue('query', hero);
}

const seal: Item = tool(
  'aether-seal',
  'Aether seal',
  "The Question Mark's point. With the three chiefs' keys it opens the Void.",
  {
    tier: 'legendary',
  },
);

export const questionMark: Boss = {
  id: 'question-mark',
  name: 'Question Mark',
  epithet: 'or is it you?',
  text: 'It mirrors each step that you take, and returns each blow with a copy of your weapon. Walk so that it lands on the point that it dropped, and strike while it exclaims. Then it turns upside down, and at last it brings two false answers.',
  hint: 'Watch its feet and not your own. A column holds it while you walk on. It is harmless once it gets the point.',
  danger: 5,
  cast: [greatMark.id, falseAnswer.id],
  phases: [
    'It mirrors you. Steer it onto its *point*',
    'Upside down, it does *the opposite*',
    'Multiple choice: only the *armed one* is true',
  ],
  rewards: spoils(some('aether-gem', 2, 3)),
  token: seal.id,
  experience: 80,
  memory: [mindOf],
  arena: () =>
    arena(`
      ...................
      ...................
      ..............║....
      ...║...............
      ...................
      ...........║.......
      ...................
      ......║............
      ................║..
      ...................
      ...║........║......
      ...................
      ...................`),
  begin(fight) {
    const { stage, bout } = fight;
    const mark = enlist(summon(fight, greatMark.id, middleOf(bout.box)));
    Object.assign(mindOf(fight), { asks: stage.tick + OVERTURE, swings: stage.tick + OVERTURE, had: 1 });
    recover(fight, mark);
  },
  advance(fight) {
    const mark = markOf(fight)!;
    const { recovers, had } = mindOf(fight);
    if (recovers === 0) mimic(fight, mark);
    else if (fight.stage.tick >= recovers || had - left(fight) >= STARTLED.share) recover(fight, mark);
  },
  left,
  isWon: (fight) => !markOf(fight),
  show(fight) {
    const mark = markOf(fight);
    const targets = mark && isStartled(mark) ? [{ x: mark.x, y: mark.y }] : [];
    return { numbers: { model: mindOf(fight).model }, points: { point: mindOf(fight).point, targets } };
  },
};

export const QUESTION_MARK: Chapter = { bosses: [questionMark], breeds: [greatMark, falseAnswer], items: [seal] };
