import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Sprite } from '../../../glyphs/sprite.ts';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { useSelection } from '../../../kit/web/ui/selection.ts';
import { CARDS } from '../content/cards.ts';
import { keywordsOf, type Keyword } from '../content/keywords.ts';
import { MUSICIANS } from '../content/musicians.ts';
import { BAND_SIZE } from '../rules/band.ts';
import { describeWare } from '../rules/dialogs.ts';
import type { Ware } from '../rules/gig.ts';
import { plainCopy } from '../rules/voice.ts';
import { CARD_ICONS } from '../scene/card-icons.ts';
import { MUSICIAN_FIGURES } from '../scene/musicians.ts';
import { SERVICE_ICONS } from '../scene/road.ts';
import { ReplaceScreen } from './band.tsx';
import { DeckScreen } from './card-grid.tsx';
import { Commit, Emblem, Tips } from './frame.tsx';
import { Intermission, optionsOf, type ChoiceScreenProps } from './intermission.tsx';
import { tipsFor } from './tips.ts';

function lookOf({ type, id }: Ware): { sprite: Sprite; tips: Keyword[]; look: string } {
  if (type === 'musician')
    return { sprite: MUSICIAN_FIGURES[id]!, tips: keywordsOf(MUSICIANS.get(id).keywords), look: 'Musician' };
  if (type === 'service') return { sprite: SERVICE_ICONS[id]!, tips: [], look: '' };
  const kind = CARDS.get(id);
  return {
    sprite: CARD_ICONS[id]!,
    tips: tipsFor(plainCopy(kind)),
    look: `${kind.rarity === 'rare' ? 'Rare' : 'Common'} ${kind.type}`,
  };
}

export function ShopScreen(props: ChoiceScreenProps): VNode {
  const { view, act } = props;
  const { wares, band } = view;
  const options = optionsOf(view, 'buy');
  const faultOf = (ware: number): string | undefined => options.find(({ command }) => command.ware === ware)!.disabled;
  const { selected, shown, of } = useSelection(0);
  const [joining, setJoining] = useState<number>();
  const [isShowingDeck, showDeck] = useState(false);
  const buy = (ware: number) => (): void =>
    wares[ware]!.type === 'musician' && band.length >= BAND_SIZE ? setJoining(ware) : act({ type: 'buy', ware });
  const commit = (
    <Commit
      verb="Buy"
      what={describeWare(wares[selected]!).name}
      disabled={faultOf(selected)}
      onChoose={buy(selected)}
    />
  );
  const fault = wares[shown]!.isSold ? undefined : faultOf(shown);
  return (
    <>
      <Intermission
        {...props}
        class="broad"
        forgone="buying anything more"
        leave="Leave"
        buttons={
          <Button class="menu-button" onChoose={() => showDeck(true)}>
            Deck
          </Button>
        }
        commit={commit}
      >
        <div class="wares scrolls" role="group" aria-label="Wares">
          {wares.map((ware, index) => {
            const [{ name, text }, { sprite, look }] = [describeWare(ware), lookOf(ware)];
            return (
              <Button key={index} class="ware focusable" {...of(index)} disabled={faultOf(index)} onChoose={buy(index)}>
                <Emblem sprite={sprite} />
                <span class="poster-text">
                  <span>
                    <span class="strong">{name}</span> <span class="dim">{look}</span>
                  </span>
                  <span>{text}.</span>
                </span>
                <span class={`large ${faultOf(index) ? 'dim' : 'strong'}`}>
                  {ware.isSold ? 'Sold' : `$${ware.price}`}
                </span>
              </Button>
            );
          })}
        </div>
        <Tips tips={fault ? [{ name: 'Not this one', text: fault }] : lookOf(wares[shown]!).tips} />
      </Intermission>
      {isShowingDeck && <DeckScreen deck={view.deck} onBack={() => showDeck(false)} />}
      {joining !== undefined && (
        <ReplaceScreen
          band={band}
          joining={wares[joining]!.id}
          onReplace={(replace) => {
            setJoining(undefined);
            act({ type: 'buy', ware: joining, replace });
          }}
          onBack={() => setJoining(undefined)}
        />
      )}
    </>
  );
}
