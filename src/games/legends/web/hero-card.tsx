import type { VNode } from 'preact';
import { capital } from '../../../core/words.ts';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { Key } from '../../../kit/web/ui/key.tsx';
import { Name } from '../../../kit/web/ui/text.tsx';
import { isStanding, maxHp, type Hero } from '../rules/hero.ts';
import { threatTo } from '../rules/intents.ts';
import { SKILL_LEVELS } from '../rules/skills.ts';
import { heroLook } from '../scene/figures.ts';
import { Face } from './portraits.tsx';
import type { Match } from './use-match.ts';

/** A longer name needs the whole width of its card, and the face gives way. */
const LONGEST_NAME_BESIDE_A_FACE = 19;

interface GaugeProps {
  readonly name: 'health' | 'mana';
  readonly value: number;
  readonly most: number;
  /** The part that is about to be lost. */
  readonly loss?: number;
}

function Gauge({ name, value, most, loss = 0 }: GaugeProps): VNode {
  const width = (amount: number): string => `${(100 * Math.max(0, amount)) / Math.max(1, most)}%`;
  return (
    <span class={`legends-gauge ${name}`}>
      <b aria-hidden="true">{name === 'health' ? '♥' : '♦'}</b>
      <span class="track">
        <span class="loss" style={{ width: width(value) }} />
        <span class="kept" style={{ width: width(value - loss) }} />
      </span>
      <span class="amount">
        <span class="spoken">{name} </span>
        {value}/{most}
      </span>
    </span>
  );
}

export function Gold({ amount }: { readonly amount: number }): VNode {
  return (
    <span class="strong legends-gold">
      <span aria-hidden="true">☼</span>
      {amount}
      <span class="spoken"> gold</span>
    </span>
  );
}

/** A tick for each skill that is ready, and for each other one the rounds until it is. */
function Readiness({ hero }: { readonly hero: Hero }): VNode {
  const learnt = hero.cooldowns.filter((_, slot) => hero.level >= SKILL_LEVELS[slot]!);
  return (
    <span class="dim warning">
      Skill
      {learnt.map((rounds, slot) => (
        <span key={slot} class={rounds === 0 ? 'good' : ''}>{` ${rounds || '√'}`}</span>
      ))}
    </span>
  );
}

/** What a game has to add about a hero. */
export interface Standing {
  readonly ground?: string;
  readonly fallen: string;
  /** Whether heroes take turns just now. */
  readonly isFighting: boolean;
}

interface HeroCardProps {
  readonly match: Match;
  readonly hero: Hero;
  readonly standing: Standing;
  readonly hasLargeFace: boolean;
}

function HeroCard({ match, hero, standing, hasLargeFace }: HeroCardProps): VNode {
  const isActive = hero.id === match.view.active && isStanding(hero);
  const threat = threatTo(match.view, hero);
  const mayFall = threat > 0 && threat >= hero.hp;
  const status = (): VNode => {
    if (!isStanding(hero)) return <span class="bad">{standing.fallen}</span>;
    if (isActive) return <span class="strong">► {standing.isFighting ? 'Your move' : 'Chosen'}</span>;
    return hero.hasActed ? <span class="good">√ Done</span> : <Key cap={String(hero.id + 1)} />;
  };
  return (
    <Button
      class={`legends-hero ${isActive ? 'active' : ''} ${mayFall ? 'doomed' : ''}`}
      isSilent
      onChoose={() => !isActive && match.send({ type: 'select', hero: hero.id })}
    >
      <span class="face">
        <Face look={heroLook(hero)} scale={hasLargeFace ? 4 : 2} />
      </span>
      <Name class="large name">{hero.name}</Name>
      <span class="status">{status()}</span>
      <span class="dim rank">
        {capital(hero.class)} {hero.level} <span class="good">{standing.ground}</span>
      </span>
      {mayFall ? <span class="bad warning">‼ May fall</span> : <Readiness hero={hero} />}
      <Gold amount={hero.gold} />
      <Gauge name="health" value={hero.hp} most={maxHp(hero)} loss={threat} />
      <Gauge name="mana" value={hero.mana} most={hero.maxMana} />
    </Button>
  );
}

export function HeroCards({ match, standingOf }: { match: Match; standingOf: (hero: Hero) => Standing }): VNode {
  const { heroes } = match.view;
  const hasLargeFace = heroes.every(({ name }) => name.length <= LONGEST_NAME_BESIDE_A_FACE);
  return (
    <aside class={`legends-heroes scrolls ${hasLargeFace ? '' : 'long-names'}`}>
      {heroes.map((hero) => (
        <HeroCard key={hero.id} {...{ match, hero, hasLargeFace }} standing={standingOf(hero)} />
      ))}
    </aside>
  );
}
