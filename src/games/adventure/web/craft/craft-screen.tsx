import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../kit/web/ui/choice.tsx';
import { Key } from '../../../../kit/web/ui/key.tsx';
import { Panel } from '../../../../kit/web/ui/panel.tsx';
import { isCompact } from '../../../../kit/web/ui/scale.ts';
import { Screen } from '../../../../kit/web/ui/screen.tsx';
import { useSelection } from '../../../../kit/web/ui/selection.ts';
import { lackFor, warningFor, type Recipe } from '../../engine/crafts/crafting.ts';
import { counted, nameOf } from '../../engine/items/item.ts';
import { isSpare, recipeGroups, READY, recipesOn, resultOf } from '../../text/recipes.ts';
import { Inspector } from '../bag/inspector.tsx';
import { ItemIcon } from '../item-icon.tsx';
import type { Loop } from '../loop.ts';
import { useGallery } from '../use-gallery.ts';
import { Fitting } from './fitting.tsx';
import { Ingredients, Tally } from './ingredients.tsx';
import './craft.css';

/** A phone has room for one tab, and turns the pages with these. Keys and gamepads turn them without the focus. */
function Turner(props: { readonly label: string; readonly onTurn: () => void; readonly children: string }): VNode {
  return (
    <span class="turner" role="button" data-repeats aria-label={props.label} onClick={props.onTurn}>
      {props.children}
    </span>
  );
}

export function CraftScreen({ loop }: { readonly loop: Loop }): VNode {
  const { content } = useGallery();
  const { hero } = loop.view;
  const lack = (recipe: Recipe): string | undefined => lackFor(content, hero, hero.stats, recipe);
  const warning = (recipe: Recipe): string | undefined => warningFor(content, hero, hero.stats, recipe);
  const readiness = (recipe: Recipe): VNode => {
    if (warning(recipe)) return <small class="bad">Bag full</small>;
    return isSpare(hero, recipe) ? <small class="dim">A spare</small> : <small class="good">√ Ready</small>;
  };
  // A page keeps its rows while it is open, so that a second press never lands on another recipe.
  const [{ group, recipes }, setPage] = useState(() => {
    const first = recipesOn(content, hero, READY).length > 0 ? READY : recipeGroups(content)[1]!;
    return { group: first, recipes: recipesOn(content, hero, first) };
  });
  const list = useSelection(recipes[0]);
  const [note, setNote] = useState<{ text: string; isGood: boolean }>();
  const { selected, shown } = list;

  const close = (): void => loop.open(undefined);
  const turnTo = (page: string): void => {
    const listed = recipesOn(content, hero, page);
    setPage({ group: page, recipes: listed });
    list.select(listed[0]);
  };
  const turnBy = (pages: number) => (): void =>
    turnTo(recipeGroups(content).at((recipeGroups(content).indexOf(group) + pages) % recipeGroups(content).length)!);
  const make = (recipe: Recipe): void => {
    const product = resultOf(content, hero, recipe);
    const fate = warning(recipe) ? '. Your bag is full, so it lies on the ground.' : '';
    loop.send({ type: 'craft', recipe: recipe.id }, (result) =>
      setNote({
        text: result.ok ? `Made: ${counted(nameOf(content, product), product.count)}${fate}` : result.reason,
        isGood: result.ok && !fate,
      }),
    );
  };

  return (
    <Screen
      label="Crafting"
      class="craft-screen"
      onBack={close}
      keys={{ KeyC: close, ArrowLeft: turnBy(-1), KeyA: turnBy(-1), ArrowRight: turnBy(1), KeyD: turnBy(1) }}
      hints={[
        ['←→', 'Page'],
        ['↑↓', 'Choose'],
        ['Enter', 'Craft'],
        ['Esc', 'Close'],
      ]}
      caption={
        note && (
          <small class={note.isGood ? 'good' : 'bad'} role="alert">
            {note.text}
          </small>
        )
      }
    >
      <Panel
        title="Forge"
        aside={`${selected ? recipes.indexOf(selected) + 1 : 0} of ${recipes.length}, have/need`}
        class="recipes"
      >
        <div class="tabs">
          <Turner label="Previous page" onTurn={turnBy(-1)}>
            ◄
          </Turner>
          <div role="tablist">
            {recipeGroups(content).map((page) => (
              <span key={page} role="tab" data-repeats aria-selected={page === group} onClick={() => turnTo(page)}>
                {page}
              </span>
            ))}
          </div>
          <Turner label="Next page" onTurn={turnBy(1)}>
            ►
          </Turner>
        </div>
        <div class="scrolls" key={group}>
          {recipes.length === 0 && <p class="dim">You can make nothing yet. The other pages show what to look for.</p>}
          {recipes.map((recipe) => {
            const product = resultOf(content, hero, recipe);
            return (
              <Button key={recipe.id} class="choice recipe" {...list.of(recipe)} onChoose={() => make(recipe)}>
                <span class={`cell ${isCompact() ? 'small' : ''} ${content.items.get(product.item).tier}`}>
                  <ItemIcon item={product.item} type={product.gear?.type} scale={isCompact() ? 2 : 3} />
                </span>
                <span class="choice-text">
                  <span class={lack(recipe) ? 'dim' : ''}>{counted(nameOf(content, product), product.count)}</span>
                  <span class="tallies">
                    {recipe.needs.map((need) => (
                      <Tally key={need.items[0]} hero={hero} need={need} />
                    ))}
                  </span>
                </span>
                {!lack(recipe) && readiness(recipe)}
              </Button>
            );
          })}
        </div>
      </Panel>
      <Panel title="You will make" class="craft-details">
        <div class="scrolls" key={shown?.id}>
          {shown && (
            <>
              <Inspector hero={hero} stack={resultOf(content, hero, shown)} caption="New" />
              <section class="where">
                <h3 class="note">Where to find it</h3>
                <Ingredients hero={hero} recipe={shown} />
              </section>
            </>
          )}
        </div>
        <div class="fitting-room">{shown && <Fitting hero={hero} stack={resultOf(content, hero, shown)} />}</div>
        {selected && shown && (
          <div class="craft-foot">
            <p class="bad">{lack(shown) ?? warning(shown)}</p>
            <Button class="commit" disabled={lack(selected)} onChoose={() => make(selected)}>
              Craft <Key cap="Enter" />
            </Button>
          </div>
        )}
      </Panel>
    </Screen>
  );
}
