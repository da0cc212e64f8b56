import type { ComponentChildren, VNode } from 'preact';
import { distinct } from '../../legends/actions.ts';
import { heroDodge, monsterDodge, showPercent } from '../../legends/combat.ts';
import { defenseOf, weaponDamage } from '../../legends/gear.ts';
import { FAVOURED, SKILLS, experienceToLeave, isStanding, type Hero } from '../../legends/hero.ts';
import { describeItem } from '../../legends/items.ts';
import { capitalised } from '../../legends/roster.ts';
import type { LegendsView } from '../../legends/state.ts';
import { heroLook, monsterLook } from '../../scenes/legends/figures.ts';
import { Choice } from '../ui/choice.tsx';
import { Panel } from '../ui/panel.tsx';
import { Screen } from '../ui/screen.tsx';
import { Numbered, describeIntent } from './advisor.tsx';
import { Figure } from './portraits.tsx';

interface PageProps {
  readonly title: string;
  readonly onBack: () => void;
  readonly children: ComponentChildren;
}

/** Columns of reading matter. The arrows walk through its sections, which scrolls them into sight. */
function Page({ title, onBack, children }: PageProps): VNode {
  return (
    <Screen label={title} class="legends-page" onBack={onBack} keys={{ KeyI: onBack, Slash: onBack, Enter: onBack }}>
      <Panel title={title}>
        <div class="legends-columns scrolls">{children}</div>
        <Choice onChoose={onBack} after={<kbd>Esc</kbd>}>
          Back
        </Choice>
      </Panel>
    </Screen>
  );
}

function HeroSheet({ hero }: { readonly hero: Hero }): VNode {
  const countOf = (wanted: string): number => hero.pack.filter(({ id }) => id === wanted).length;
  const facts = [
    ['Experience', `${hero.experience}/${experienceToLeave(hero.level)}`],
    ...SKILLS.map((skill) => [
      capitalised(skill) + (FAVOURED[hero.class].includes(skill) ? ' (favoured)' : ''),
      hero[skill],
    ]),
    ['Weapon damage', Math.floor(weaponDamage(hero.worn))],
    ['Defense', defenseOf(hero)],
    ['Dodges', showPercent(heroDodge(hero))],
  ];
  return (
    <section tabIndex={0}>
      <h3 class="strong">
        <Figure look={heroLook(hero)} />
        {hero.name}, {hero.class} {hero.level}
      </h3>
      <div>
        {facts.map(([name, value]) => (
          <p key={name} class="legends-line">
            <span class="dim">{name}</span> {value}
          </p>
        ))}
      </div>
      <div>
        {[...hero.worn, ...distinct(hero.pack)].map((item, at) => (
          <p key={at} class="dim">
            <span class={at < hero.worn.length ? 'good' : 'note'}>
              {at < hero.worn.length && '√ '}
              {item.name}
              {at >= hero.worn.length && countOf(item.id) > 1 && ` x${countOf(item.id)}`}
            </span>{' '}
            {describeItem(item)}
          </p>
        ))}
      </div>
    </section>
  );
}

export function Statistics({ view, onBack }: { view: LegendsView; onBack: () => void }): VNode {
  return (
    <Page title="Statistics" onBack={onBack}>
      {view.heroes.map((hero) => (
        <HeroSheet key={hero.id} hero={hero} />
      ))}
      {view.monsters.filter(isStanding).map((monster) => {
        const { id, name, family, level, hp, maxHp, damage, defense } = monster;
        const dodges = showPercent(monsterDodge(monster));
        return (
          <section key={id} tabIndex={0}>
            <h3 class="bad">
              <Figure look={monsterLook(monster)} />
              {name}, {family} {level}
            </h3>
            <p class="dim">
              <Numbered text={`Health ${hp}/${maxHp}, damage ${damage}, defense ${defense}, dodges ${dodges}. `} />
              <Numbered text={describeIntent(view, id)} />
            </p>
          </section>
        );
      })}
    </Page>
  );
}

/** Headings, each with its paragraph. */
export type Manual = Readonly<Record<string, string>>;

const SHARED_MANUAL: Manual = {
  Blows:
    'Attacks grow with strength and weapons, and spells with dexterity. Agility dodges, and armor softens. ' +
    'The damage shown is exact: only dodging is left to the dice. Heroes regain 10% of health and mana each round.',
  Spells:
    "A spell costs mana, and stays known. Each hit also takes 10% off the monster's defense (fire), damage (ice) or " +
    'dodge (lightning), again and again.',
  Gear:
    'Each hero has a purse and a pack. Better gear is put on as you buy it. A second one-handed weapon adds a quarter ' +
    'of its damage. Potions that raise a skill last for good.',
  Help:
    'Z undoes anything since the dice were last rolled. H shows a good move, and H again makes it. I shows all ' +
    'statistics. 1, 2 and 3 choose a hero. The game saves itself after every action.',
};

export function Instructions({ manual, onBack }: { manual: Manual; onBack: () => void }): VNode {
  return (
    <Page title="How to play" onBack={onBack}>
      {Object.entries({ ...manual, ...SHARED_MANUAL }).map(([heading, text]) => (
        <section key={heading} tabIndex={0}>
          <h3 class="large strong">{heading}</h3>
          <p>{text}</p>
        </section>
      ))}
    </Page>
  );
}
