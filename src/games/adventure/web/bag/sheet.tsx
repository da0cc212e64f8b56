import type { VNode } from 'preact';
import { ATTRIBUTES } from '../../../heroes/attributes.ts';
import { levelAttributes } from '../../../heroes/rules.ts';
import { TOP_LEVEL, experienceFor } from '../../engine/hero/levels.ts';
import type { SelfView } from '../../engine/view/view.ts';
import { figure } from '../../text/stats.ts';
import { useGallery } from '../use-gallery.ts';

function Line({
  name,
  value,
  class: kind,
}: {
  readonly name: string;
  readonly value: string;
  readonly class?: string;
}): VNode {
  return (
    <p class={`sheet-line ${kind ?? ''}`}>
      <span class="dim">{name}</span> <span>{value}</span>
    </p>
  );
}

/** A hero's attributes, and the sum that gives their attack. */
export function Sheet({ hero }: { readonly hero: SelfView }): VNode {
  const { content } = useGallery();
  const { stats } = hero;
  const { calling } = content.classes.get(hero.class);
  const own = levelAttributes(calling, stats.level);
  const main = stats.attributes[calling.main];
  return (
    <>
      <div>
        {ATTRIBUTES.map((name) => {
          const fromGear = stats.attributes[name] - own[name];
          const value =
            fromGear > 0 ? `${own[name]} + ${fromGear} gear = ${stats.attributes[name]}` : String(own[name]);
          return (
            <Line
              key={name}
              name={name === calling.main ? `${name} (main)` : name}
              value={value}
              class={name === calling.main ? 'strong' : ''}
            />
          );
        })}
      </div>
      <hr class="rule" />
      <div>
        <Line name={hero.worn.weapon ? 'weapon damage' : 'bare hands'} value={String(stats.weaponDamage)} />
        <Line name={`with ${main} ${calling.main}`} value={`x ${figure(1 + main / 100)}`} />
        <Line name="power" value={`+ ${stats.power}`} />
        <Line name="attack" value={`= ${figure(stats.attack)}`} class="strong" />
      </div>
      <hr class="rule" />
      <div class="sheet-pairs">
        <Line name="spell" value={figure(stats.spellAttack)} />
        <Line name="haste" value={figure(stats.haste)} />
        <Line name="critical" value={`${stats.critical}%`} />
        <Line
          name="next level"
          value={stats.level === TOP_LEVEL ? 'none' : `${experienceFor(stats.level + 1) - hero.earned} xp`}
        />
      </div>
    </>
  );
}

export function Vitals({ hero }: { readonly hero: SelfView }): VNode {
  const { stats } = hero;
  return (
    <div class="large">
      <Line name="Health" value={`${Math.ceil(hero.health)}/${stats.maxHealth}`} />
      <Line name="Mana" value={`${Math.floor(hero.mana)}/${stats.maxMana}`} />
      <Line name="Attack" value={figure(stats.attack)} />
      <Line name="Armor" value={figure(stats.armor)} />
    </div>
  );
}
