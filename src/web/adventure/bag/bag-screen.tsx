import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AdventureCommand } from '../../../adventure/commands.ts';
import { CONTENT } from '../../../adventure/content/content.ts';
import { whyNotWear } from '../../../adventure/items/gear.ts';
import type { Slot, Stack } from '../../../adventure/state/stack.ts';
import { heroSprite } from '../../../scenes/adventure/sprites/heroes.ts';
import { Panel } from '../../ui/panel.tsx';
import { Icon } from '../../ui/picture.tsx';
import { Screen, type Hint } from '../../ui/screen.tsx';
import type { Loop } from '../loop.ts';
import { Cell } from './cell.tsx';
import { Inspector } from './inspector.tsx';
import { Sheet, Vitals } from './sheet.tsx';
import './bag.css';

type Spot = { readonly index: number } | { readonly slot: Slot } | { readonly item: string };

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

export function BagScreen({ loop }: { readonly loop: Loop }): VNode {
  const { hero } = loop.view;
  const [spot, setSpot] = useState<Spot>({ index: 0 });
  const [refusal, setRefusal] = useState<string>();
  const close = (): void => loop.open(undefined);
  const send = (command: AdventureCommand): void =>
    loop.send(command, (result) => setRefusal(result.ok ? undefined : result.reason));
  const focus = (next: Spot) => (): void => {
    setSpot(next);
    setRefusal(undefined);
  };

  const kept = Object.entries(hero.purse).map(([item, count]): Stack => ({ item, count }));
  const stack =
    'index' in spot
      ? hero.bag[spot.index]
      : 'slot' in spot
        ? hero.worn[spot.slot]
        : kept.find(({ item }) => item === spot.item);
  const item = stack && CONTENT.items.get(stack.item);
  const canDrop = 'index' in spot && stack !== undefined;
  const verb =
    item && ('slot' in spot ? 'Take off' : !canDrop ? undefined : item.slot ? 'Equip' : item.restores && 'Use');
  const drop = (): void => {
    if (canDrop) send({ type: 'drop', index: spot.index });
  };
  const hints: Hint[] = [['Arrows', 'Choose']];
  if (verb) hints.push(['Enter', verb]);
  if (canDrop) hints.push(['X', 'Drop', 'X']);
  const onRightClick = (event: Event): void => {
    event.preventDefault();
    drop();
  };

  return (
    <Screen
      label="Bag"
      class="bag-screen"
      onBack={close}
      keys={{ KeyI: close, KeyX: drop, Pad2: drop }}
      hints={[...hints, ['Esc', 'Close']]}
      caption={
        refusal && (
          <small class="bad" role="alert">
            {refusal}
          </small>
        )
      }
    >
      <div class="bag-layout">
        <div class="belongings">
          <Panel title={hero.name.slice(0, 14)} class="doll-panel">
            <div class="doll">
              <div class="doll-figure">
                <Icon
                  sprite={heroSprite(hero.class, hero.worn, 'south', 0, hero.tribe)}
                  scale={4}
                  box={{ x: -6, y: -11, width: 31, height: 29 }}
                />
                <p>
                  Level {hero.stats.level} {CONTENT.classes.get(hero.class).name}
                </p>
              </div>
              {DOLL.map((slot) => (
                <div key={slot} style={{ gridArea: slot }}>
                  <Cell
                    stack={hero.worn[slot]}
                    label={slot}
                    onSelect={focus({ slot })}
                    onChoose={() => send({ type: 'unequip', slot })}
                  />
                </div>
              ))}
            </div>
            <hr class="rule" />
            <Vitals hero={hero} />
          </Panel>
          <Panel title="Bag" aside={`${hero.bag.length}/${hero.stats.slots}`}>
            <div class="bag-grid scrolls" onContextMenu={onRightClick}>
              {Array.from({ length: Math.max(hero.stats.slots, hero.bag.length) }, (_, index) => (
                <Cell
                  key={index}
                  stack={hero.bag[index]}
                  isForbidden={hero.bag[index] && whyNotWear(CONTENT, hero, hero.bag[index]) !== undefined}
                  autofocus={index === 0}
                  onSelect={focus({ index })}
                  onChoose={() => send({ type: 'use', index })}
                />
              ))}
            </div>
          </Panel>
          <Panel title="Numbers" class="sheet">
            <Sheet hero={hero} />
            <div class="purse scrolls">
              {kept.map((held) => (
                <Cell key={held.item} stack={held} isSmall onSelect={focus(held)} onChoose={focus(held)} />
              ))}
            </div>
          </Panel>
        </div>
        <Panel title={item?.slot && canDrop ? 'Compare' : 'Item'} class="inspector">
          <div class="inspected">
            {stack ? (
              <Inspector hero={hero} stack={stack} isWorn={'slot' in spot} />
            ) : (
              <p class="dim large">This slot is empty.</p>
            )}
          </div>
        </Panel>
      </div>
    </Screen>
  );
}
