import type { VNode } from 'preact';
import { settings } from '../../../kit/web/storage/settings.ts';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Icon, Picture, type Painter } from '../../../kit/web/ui/picture.tsx';
import { isCompact, useRoom } from '../../../kit/web/ui/scale.ts';
import { Screen } from '../../../kit/web/ui/screen.tsx';
import type { Content } from '../engine/content/content.ts';
import type { HeroClass } from '../engine/hero/hero-class.ts';
import { statsFor, type Build } from '../engine/hero/stats.ts';
import { nameOf } from '../engine/items/item.ts';
import { drawClassShow } from '../scene/class-shows.ts';
import { firstGear } from './first-gear.ts';
import { useGallery } from './use-gallery.ts';
import './class-picker.css';

export type Kit = Pick<Build, 'earned' | 'worn'>;

/** In the picture's pixels. A card shows as much of its middle as it has room for. */
const SHOW = { width: 160, height: 56 };

export interface ClassPickerProps {
  readonly chosen: string;
  readonly onSelect: (heroClass: string) => void;
  /** Enter or a gamepad's A was pressed on a class. A click or tap only ever selects, since other choices may remain. */
  readonly onConfirm: (heroClass: string) => void;
  /** What a hero starts with, in a game that gives more than a stick. */
  readonly kitOf?: (heroClass: string) => Kit;
}

/** Each class in a fight, with a few words on how it plays. */
export function ClassPicker({ chosen, onSelect, onConfirm, kitOf }: ClassPickerProps): VNode {
  const gallery = useGallery();
  useRoom();
  return (
    <>
      <div class="classes" role="group" aria-label="Classes">
        {gallery.content.classes.all.map(({ id, name, motto, text }) => {
          const worn = kitOf?.(id).worn ?? firstGear(gallery.content, id);
          const draw: Painter = (list, size, time) =>
            drawClassShow(gallery, list, size, id, worn, settings.reducedMotion ? undefined : time);
          return (
            <Button
              key={id}
              class="focusable class-card"
              isSelected={id === chosen}
              onSelect={() => onSelect(id)}
              onChoose={({ detail }) => detail === 0 && onConfirm(id)}
            >
              <span class="class-show">
                <Picture {...SHOW} scale={isCompact() ? 1.5 : 3} draw={draw} animated={!settings.reducedMotion} />
              </span>
              <span class="large">{name}</span> <span class="note">{motto}</span>
              <span class="class-text">{text}</span>
            </Button>
          );
        })}
      </div>
      <p class="chosen-class">{gallery.content.classes.get(chosen).text}</p>
    </>
  );
}

function factsOf(
  content: Content,
  { id, stats: own, calling, dodge }: HeroClass,
  kit: Kit | undefined,
): [string, string | number][] {
  const { earned, worn } = kit ?? { earned: 0, worn: firstGear(content, id) };
  const stats = statsFor(content, { class: id, earned, worn, purse: {}, conditions: [] });
  const bonus = (['power', 'armor', 'magic', 'haste'] as const).find((stat) => stat in own)!;
  return [
    ['health', stats.maxHealth],
    ['mana', stats.maxMana],
    ['attack', stats.attack],
    ['bonus', `+${stats[bonus]} ${bonus}`],
    ['dodge', dodge.name],
    ...Object.entries(stats.attributes),
    ['damage from', calling.main],
    ['can wield', calling.weapons.join(', ')],
    ['can wear', calling.armor.join(', ')],
    ...Object.entries(kit?.worn ?? {}).map(([slot, stack]): [string, string] => [slot, nameOf(content, stack)]),
  ];
}

/** The numbers that each class starts with, side by side. */
export function ClassNumbers({
  kitOf,
  onBack,
}: Pick<ClassPickerProps, 'kitOf'> & { readonly onBack: () => void }): VNode {
  const gallery = useGallery();
  return (
    <Screen label="Numbers" onBack={onBack} keys={{ KeyN: onBack }} hints={[['Esc', 'Back']]}>
      <Panel title="The heroes in numbers" class="setup">
        <div class="class-numbers scrolls">
          {gallery.content.classes.all.map((heroClass) => {
            const kit = kitOf?.(heroClass.id);
            return (
              <section key={heroClass.id}>
                <h3 class="large strong">
                  <Icon sprite={gallery.hero(heroClass.id, kit?.worn ?? firstGear(gallery.content, heroClass.id))} />
                  {heroClass.name}
                </h3>
                {factsOf(gallery.content, heroClass, kit).map(([fact, value]) => (
                  <p key={fact} class="sheet-line">
                    <span class="dim">{fact}</span> <span>{value}</span>
                  </p>
                ))}
              </section>
            );
          })}
        </div>
      </Panel>
    </Screen>
  );
}
