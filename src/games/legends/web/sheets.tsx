import type { ComponentChildren, VNode } from 'preact';
import { Choice } from '../../../kit/web/ui/choice.tsx';
import { Key } from '../../../kit/web/ui/key.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Screen } from '../../../kit/web/ui/screen.tsx';
import { Name, Text } from '../../../kit/web/ui/text.tsx';
import { distinct } from '../rules/actions.ts';
import { describeBoon } from '../rules/boons.ts';
import { isStanding, type Hero } from '../rules/hero.ts';
import { describeItem } from '../rules/items.ts';
import type { LegendsView } from '../rules/state.ts';
import { heroLook } from '../scene/figures.ts';
import { SHARED_MANUAL, type Manual } from '../text/manual.ts';
import { describeSkill, skillsOf } from '../text/skills.ts';
import { describeIntent, describeMonster, describeWays, factsOf } from '../text/units.ts';
import { Numbered } from './advisor.tsx';
import { Figure, MonsterFigure } from './portraits.tsx';

/** The statistics repeat the end of the log, for which a small window has no room. */
const LOG_LINES = 8;

interface PageProps {
  readonly title: string;
  readonly onBack: () => void;
  readonly children: ComponentChildren;
}

/** Columns of reading matter. */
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

function HeroSheet({ game, hero }: { readonly game: string; readonly hero: Hero }): VNode {
  const countOf = (wanted: string): number => hero.pack.filter(({ id }) => id === wanted).length;
  return (
    <section>
      <h3 class="strong">
        <Figure look={heroLook(hero)} />
        <Name>{`${hero.name}, ${hero.class} ${hero.level}`}</Name>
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
              <Name>{item.name}</Name>
              {at >= hero.worn.length && countOf(item.id) > 1 && ` x${countOf(item.id)}`}
            </span>{' '}
            {describeItem(item)}
          </p>
        ))}
      </div>
      <div>
        {skillsOf(game, hero.class).map((skill, slot) => (
          <p key={skill.id} class="dim">
            <span class="note">{skill.name}</span> {describeSkill(skill, slot)}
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
        <HeroSheet key={hero.id} game={view.game} hero={hero} />
      ))}
      {view.heroes[0]!.boons.length > 0 && (
        <section>
          <h3 class="note">Boons</h3>
          {view.heroes[0]!.boons.map((id) => (
            <p key={id} class="dim">
              {describeBoon(id)}
            </p>
          ))}
        </section>
      )}
      {view.monsters.filter(isStanding).map((monster) => {
        const { id, name, family, level } = monster;
        return (
          <section key={id}>
            <h3 class="bad">
              <MonsterFigure monster={monster} />
              <Name>{`${name}, ${family} ${level}`}</Name>
            </h3>
            <p class="dim">
              <Numbered text={`${describeMonster(monster)} ${describeIntent(view, id)}`} />
            </p>
            <p class="dim">{describeWays(view, monster).join(' ')}</p>
          </section>
        );
      })}
      <section>
        <h3 class="note">Latest first</h3>
        {view.log
          .slice(-LOG_LINES)
          .toReversed()
          .map((line, at) => (
            <p key={at} class="dim">
              <Numbered text={line} />
            </p>
          ))}
      </section>
    </Page>
  );
}

export function Instructions({ manual, onBack }: { manual: Manual; onBack: () => void }): VNode {
  return (
    <Page title="How to play" onBack={onBack}>
      {Object.entries({ ...manual, ...SHARED_MANUAL }).map(([heading, text]) => (
        <section key={heading}>
          <h3 class="large strong">{heading}</h3>
          <p>
            <Text>{text}</Text>
          </p>
        </section>
      ))}
    </Page>
  );
}
