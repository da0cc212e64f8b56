import type { ComponentChildren, VNode } from 'preact';
import { distinct } from '../../legends/actions.ts';
import { isStanding, type Hero } from '../../legends/hero.ts';
import { describeItem } from '../../legends/items.ts';
import type { LegendsView } from '../../legends/state.ts';
import { heroLook, monsterLook } from '../../scenes/legends/figures.ts';
import { SHARED_MANUAL, type Manual } from '../../words/legends/manual.ts';
import { describeIntent, describeMonster, factsOf } from '../../words/legends/units.ts';
import { Choice } from '../ui/choice.tsx';
import { Key } from '../ui/key.tsx';
import { Panel } from '../ui/panel.tsx';
import { Screen } from '../ui/screen.tsx';
import { Numbered } from './advisor.tsx';
import { Figure } from './portraits.tsx';

interface PageProps {
  readonly title: string;
  readonly onBack: () => void;
  readonly children: ComponentChildren;
}

/** Columns of reading matter. The arrows walk through its sections, which scrolls them into sight. */
function Page({ title, onBack, children }: PageProps): VNode {
  return (
    <Screen label={title} class="legends-page" onBack={onBack} keys={{ KeyI: onBack, '?': onBack, Enter: onBack }}>
      <Panel title={title}>
        <div class="legends-columns scrolls">{children}</div>
        <Choice onChoose={onBack} after={<Key cap="Esc" />}>
          Back
        </Choice>
      </Panel>
    </Screen>
  );
}

function HeroSheet({ hero }: { readonly hero: Hero }): VNode {
  const countOf = (wanted: string): number => hero.pack.filter(({ id }) => id === wanted).length;
  return (
    <section tabIndex={0}>
      <h3 class="strong">
        <Figure look={heroLook(hero)} />
        {hero.name}, {hero.class} {hero.level}
      </h3>
      <div>
        {factsOf(hero).map(([name, value]) => (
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
        const { id, name, family, level } = monster;
        return (
          <section key={id} tabIndex={0}>
            <h3 class="bad">
              <Figure look={monsterLook(monster)} />
              {name}, {family} {level}
            </h3>
            <p class="dim">
              <Numbered text={`${describeMonster(monster)} ${describeIntent(view, id)}`} />
            </p>
          </section>
        );
      })}
    </Page>
  );
}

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
