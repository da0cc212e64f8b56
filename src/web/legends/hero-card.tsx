import type { VNode } from 'preact';
import { Key } from '../ui/key.tsx';
import { isStanding, maxHp, type Hero } from '../../legends/hero.ts';
import { capitalised } from '../../legends/roster.ts';
import { threatTo } from '../../legends/state.ts';
import { heroLook } from '../../scenes/legends/figures.ts';
import { Face } from './portraits.tsx';
import type { Match } from './use-match.ts';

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

/** What a game has to add about a hero. */
export interface Standing {
  readonly ground?: string;
  readonly fallen: string;
  /** Whether heroes take turns just now. */
  readonly isFighting: boolean;
}

export function HeroCard({ match, hero, standing }: { match: Match; hero: Hero; standing: Standing }): VNode {
  const isActive = hero.id === match.view.active && isStanding(hero);
  const threat = threatTo(match.view, hero);
  const status = (): VNode => {
    if (!isStanding(hero)) return <span class="bad">{standing.fallen}</span>;
    if (isActive) return <span class="strong">► {standing.isFighting ? 'Your move' : 'Chosen'}</span>;
    return hero.hasActed ? <span class="good">√ Done</span> : <Key cap={String(hero.id + 1)} />;
  };
  return (
    <button
      type="button"
      class={`legends-hero ${isActive ? 'active' : ''}`}
      onClick={() => !isActive && match.send({ type: 'select', hero: hero.id })}
    >
      <span class="face">
        <Face look={heroLook(hero)} />
      </span>
      <span class="facts">
        <span class="legends-line">
          <span class="large legends-clip name">{hero.name}</span>
          {status()}
        </span>
        <span class="legends-line">
          <span class="dim">
            {capitalised(hero.class)} {hero.level}
          </span>
          {threat > 0 && threat >= hero.hp ? (
            <span class="bad legends-clip">‼ May fall</span>
          ) : (
            <span class="good legends-clip">{standing.ground}</span>
          )}
          <Gold amount={hero.gold} />
        </span>
        <Gauge name="health" value={hero.hp} most={maxHp(hero)} loss={threat} />
        <Gauge name="mana" value={hero.mana} most={hero.maxMana} />
      </span>
    </button>
  );
}
