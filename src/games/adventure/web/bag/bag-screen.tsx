import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Panel } from '../../../../kit/web/ui/panel.tsx';
import { Icon } from '../../../../kit/web/ui/picture.tsx';
import { isCompact } from '../../../../kit/web/ui/scale.ts';
import { Screen, type Hint } from '../../../../kit/web/ui/screen.tsx';
import { useSelection } from '../../../../kit/web/ui/selection.ts';
import { Fault } from '../../../../kit/web/ui/text.tsx';
import type { AdventureCommand } from '../../engine/commands.ts';
import { whyNotWear } from '../../engine/items/gear.ts';
import type { Slot, Stack } from '../../engine/state/stack.ts';
import { changesOf } from '../../text/items.ts';
import type { Loop } from '../loop.ts';
import { useGallery } from '../use-gallery.ts';
import { Cell } from './cell.tsx';
import { Inspector } from './inspector.tsx';
import { Sheet, Vitals } from './sheet.tsx';
import './bag.css';

/** A cell: the number of one in the bag, the name of a slot, or `purse:` and an item. */
type Spot = number | Slot | `purse:${string}`;

/** Row by row around the figure. */
const DOLL: readonly Slot[] = [
  'amulet',
  'head',
  'ring',
  'weapon',
  'body',
  'shield',
  'legs',
  'active',
  'spell',
  'passive',
];

const PHONE_COLUMNS = 5;

export function BagScreen({ loop }: { readonly loop: Loop }): VNode {
  const gallery = useGallery();
  const { hero } = loop.view;
  const cells = useSelection<Spot>(0);
  // A phone leaves out the empty rows, so that the gear shows. They are counted once, or the gear would move under a finger.
  const [rows] = useState(Math.ceil((hero.bag.length + 1) / PHONE_COLUMNS));
  const cellCount = isCompact() ? Math.min(hero.stats.slots, rows * PHONE_COLUMNS) : hero.stats.slots;
  const [refusal, setRefusal] = useState<{ readonly spot: Spot; readonly reason: string }>();
  const close = (): void => loop.open(undefined);
  const send = (spot: Spot, command: AdventureCommand): void =>
    loop.send(command, (result) => setRefusal(result.ok ? undefined : { spot, reason: result.reason }));

  const kept = Object.entries(hero.purse).map(([item, count]): Stack => ({ item, count }));
  const isWorn = (spot: Spot): spot is Slot => DOLL.includes(spot as Slot);
  const stackAt = (spot: Spot): Stack | undefined =>
    typeof spot === 'number'
      ? hero.bag[spot]
      : isWorn(spot)
        ? hero.worn[spot]
        : kept.find(({ item }) => spot === `purse:${item}`);
  const use = (spot: Spot): void => {
    if (typeof spot === 'number') send(spot, { type: 'use', index: spot });
    else if (isWorn(spot)) send(spot, { type: 'unequip', slot: spot });
  };
  const isBetter = (stack: Stack): boolean => {
    const changes = changesOf(gallery.content, hero, stack);
    return changes.length > 0 && changes.every(({ from, to }) => to > from);
  };

  const { selected, shown } = cells;
  const [picked, stack] = [stackAt(selected), stackAt(shown)];
  const item = picked && gallery.content.items.get(picked.item);
  const canDrop = typeof selected === 'number' && picked !== undefined;
  const verb =
    item && (isWorn(selected) ? 'Take off' : !canDrop ? undefined : item.slot ? 'Equip' : item.restores && 'Use');
  const drop = (): void => {
    if (canDrop) send(selected, { type: 'drop', index: selected });
  };
  const hints: Hint[] = [];
  if (verb) hints.push(['Enter', verb, 'A', () => use(selected)]);
  if (canDrop) hints.push(['X', 'Drop', 'X']);
  const isCompared = typeof shown === 'number' && stack && gallery.content.items.get(stack.item).slot;

  return (
    <Screen
      label="Bag"
      class="bag-screen"
      onBack={close}
      keys={{ KeyI: close, KeyX: drop, Pad2: drop }}
      hints={[...hints, ['Esc', 'Close']]}
    >
      <div class="bag-layout">
        <div class="belongings">
          <Panel title={hero.writtenName} class="doll-panel">
            <div class="scrolls">
              <div class="doll" role="group" aria-label="Worn">
                <div class="doll-figure">
                  <Icon
                    sprite={gallery.hero(hero.class, hero.worn, 'south', 0, hero.tribe)}
                    scale={4}
                    box={{ x: -6, y: -11, width: 31, height: 29 }}
                  />
                  <p>
                    Level {hero.stats.level} {gallery.content.classes.get(hero.class).name}
                  </p>
                </div>
                {DOLL.map((slot) => (
                  <div key={slot} style={{ gridArea: slot }}>
                    <Cell stack={hero.worn[slot]} label={slot} {...cells.of(slot)} onChoose={() => use(slot)} />
                  </div>
                ))}
              </div>
              <hr class="rule" />
              <Vitals hero={hero} />
            </div>
          </Panel>
          <Panel title="Bag" aside={`${hero.bag.length}/${hero.stats.slots}`}>
            <div class="bag-grid scrolls">
              {Array.from({ length: Math.max(cellCount, hero.bag.length) }, (_, index) => (
                <Cell
                  key={index}
                  stack={hero.bag[index]}
                  isForbidden={hero.bag[index] && whyNotWear(gallery.content, hero, hero.bag[index]) !== undefined}
                  isBetter={hero.bag[index] && isBetter(hero.bag[index])}
                  autofocus={index === 0}
                  {...cells.of(index)}
                  onChoose={() => use(index)}
                />
              ))}
            </div>
          </Panel>
          <Panel title="Numbers" class="sheet">
            <div class="scrolls">
              <Sheet hero={hero} />
              <div class="purse">
                {kept.map((held) => (
                  <Cell key={held.item} stack={held} isSmall {...cells.of(`purse:${held.item}`)} />
                ))}
              </div>
            </div>
          </Panel>
        </div>
        <Panel title={isCompared ? 'Compare' : 'Item'} class="inspector">
          <div class="inspected scrolls">
            {refusal?.spot === shown && <Fault text={refusal.reason} />}
            {stack ? (
              <Inspector hero={hero} stack={stack} isWorn={isWorn(shown)} />
            ) : (
              <p class="dim large">This slot is empty.</p>
            )}
          </div>
        </Panel>
      </div>
    </Screen>
  );
}
