import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CONTENT } from '../../adventure/content/content.ts';
import type { HeroClass } from '../../adventure/hero/hero-class.ts';
import { statsFor, type Build } from '../../adventure/hero/stats.ts';
import { forgeWeapon } from '../../adventure/items/gear.ts';
import { nameOf } from '../../adventure/items/item.ts';
import type { Hero } from '../../adventure/state/actor.ts';
import { DIFFICULTIES, type Difficulty } from '../../core/game.ts';
import { LIMITS } from '../../core/limits.ts';
import { heroSprite } from '../../scenes/adventure/sprites/heroes.ts';
import { paintNightScenery } from '../../scenes/title/title.ts';
import type { SetupProps } from '../shell/front.ts';
import { Button } from '../ui/choice.tsx';
import { Panel } from '../ui/panel.tsx';
import { Backdrop, Icon } from '../ui/picture.tsx';
import { Screen } from '../ui/screen.tsx';

const DIFFICULTY_NOTES: Readonly<Record<Difficulty, string>> = {
  easy: 'Easy: death takes nothing',
  normal: 'Normal: death drops your bag',
  hard: 'Hard: gear also wears out',
};

export function firstGear(heroClass: string): Hero['worn'] {
  return { weapon: forgeWeapon(CONTENT.items.get('wood-weapon'), CONTENT.classes.get(heroClass).weapon) };
}

export type Kit = Pick<Build, 'earned' | 'worn'>;

/** What sets another game with the same heroes apart. */
interface Variant {
  readonly title?: string;
  readonly notes?: typeof DIFFICULTY_NOTES;
  readonly kitOf?: (heroClass: string) => Kit;
  /** Further choices. */
  readonly children?: ComponentChildren;
}

export function ClassFacts({ heroClass, kit }: { readonly heroClass: HeroClass; readonly kit?: Kit }): VNode {
  const { id, name, text, calling } = heroClass;
  const { earned, worn } = kit ?? { earned: 0, worn: firstGear(id) };
  const stats = statsFor(CONTENT, { class: id, earned, worn, purse: {}, conditions: [] });
  const bonus = (['power', 'armor', 'magic', 'haste'] as const).find((stat) => stat in heroClass.stats)!;
  const facts = [
    ['health, mana', `${stats.maxHealth}, ${stats.maxMana}`],
    ['bonus', `+${stats[bonus]} ${bonus}`],
    ...(kit
      ? Object.entries(worn).map(([slot, stack]) => [slot, nameOf(CONTENT, stack)])
      : [
          ['str, dex, int', Object.values(stats.attributes).join(', ')],
          ['damage from', calling.main],
          ['first attack', String(stats.attack)],
          ['weapons', calling.weapons.join(', ')],
          ['armor', calling.armor.join(', ')],
        ]),
  ];
  return (
    <>
      <Icon sprite={heroSprite(id, worn)} scale={4} box={{ x: -7, y: -11, width: 32, height: 28 }} />
      <span class="large">{name}</span>
      <span class="class-text">{text}</span>
      <span>
        {facts.map(([fact, value]) => (
          <span key={fact} class="sheet-line">
            <span class="dim">{fact}</span> <span>{value}</span>
          </span>
        ))}
      </span>
    </>
  );
}

export function Setup(props: SetupProps & Variant): VNode {
  const { onStart, onBack, title = 'Choose your hero', notes = DIFFICULTY_NOTES, kitOf, children } = props;
  const [chosen, setChosen] = useState(CONTENT.classes.ids[0]!);
  const [name, setName] = useState('');
  const [seed, setSeed] = useState('');
  const [difficulty, setDifficulty] = useState<Difficulty>('normal');
  const start = (heroClass = chosen): void =>
    onStart({ class: heroClass, name, difficulty, seed: seed === '' ? undefined : seed });
  const field = (label: string, value: string, set: (text: string) => void, hint: string, limit: number): VNode => (
    <label class="dim">
      {label}
      <input
        class="field"
        value={value}
        placeholder={hint}
        maxLength={limit}
        spellcheck={false}
        onInput={(event) => set(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && start()}
      />
    </label>
  );

  return (
    <>
      <Backdrop draw={paintNightScenery} />
      <Screen
        label="New hero"
        onBack={onBack}
        caption={notes[difficulty]}
        hints={[
          ['Arrows', 'Choose'],
          ['Enter', 'Set out'],
          ['Esc', 'Back'],
        ]}
      >
        <Panel title={title} class="setup">
          <div class="classes">
            {CONTENT.classes.all.map((heroClass) => (
              <Button
                key={heroClass.id}
                class={`focusable class-card ${heroClass.id === chosen ? 'chosen' : ''}`}
                onSelect={() => setChosen(heroClass.id)}
                onChoose={() => start(heroClass.id)}
              >
                <ClassFacts heroClass={heroClass} kit={kitOf?.(heroClass.id)} />
              </Button>
            ))}
          </div>
          <p class="chosen-class" aria-hidden="true">
            {CONTENT.classes.get(chosen).text}
          </p>
          <div class="setup-options">
            {field('Name', name, setName, CONTENT.classes.get(chosen).name, LIMITS.nameLength)}
            {field('Seed of the world', seed, setSeed, 'Random', LIMITS.seedLength)}
            <div class="dim">
              Difficulty
              <Button
                class="field"
                label={`Difficulty: ${difficulty}`}
                onChoose={() => setDifficulty(DIFFICULTIES.at(DIFFICULTIES.indexOf(difficulty) - 2)!)}
              >
                {notes[difficulty].split(':')[0]}
              </Button>
            </div>
            <Button class="commit" onChoose={() => start()}>
              Set out as {CONTENT.classes.get(chosen).name}
            </Button>
          </div>
          {children}
        </Panel>
      </Screen>
    </>
  );
}
