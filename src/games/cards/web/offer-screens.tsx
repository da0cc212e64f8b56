// The choices of the road. Each is a list from which one thing is selected, and then taken.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Sprite } from '../../../glyphs/sprite.ts';
import { Button, Choice } from '../../../kit/web/ui/choice.tsx';
import { Icon } from '../../../kit/web/ui/picture.tsx';
import { useSelection } from '../../../kit/web/ui/selection.ts';
import { CARDS } from '../content/cards.ts';
import { ENCOUNTERS } from '../content/encounters.ts';
import { FOES } from '../content/foes.ts';
import { keywordsOf, type Keyword } from '../content/keywords.ts';
import { MUSICIANS } from '../content/musicians.ts';
import { BAND_SIZE } from '../rules/band.ts';
import { describeDoor, describeWare } from '../rules/dialogs.ts';
import type { Ware } from '../rules/gig.ts';
import { clausesOf } from '../rules/terms.ts';
import { plainCopy } from '../rules/voice.ts';
import { CARD_ICONS } from '../scene/card-icons.ts';
import { MUSICIAN_FIGURES } from '../scene/musicians.ts';
import { PORTRAITS } from '../scene/portraits.ts';
import { DOORS, EVENT_PICTURES, SERVICE_ICONS } from '../scene/road.ts';
import { BandScreen, ReplaceScreen } from './band.tsx';
import { DeckScreen } from './card-grid.tsx';
import { Commit, Emblem, Tips } from './frame.tsx';
import { Intermission, Spoils, optionsOf, type ChoiceScreenProps } from './intermission.tsx';
import { useLayout } from './layout.ts';
import { tipsFor } from './tips.ts';

/** One of a few large choices. They stand side by side where there is room. */
function Poster({ art, name, children }: { art: ComponentChildren; name: string; children: ComponentChildren }): VNode {
  return (
    <>
      <span class="poster-art">{art}</span>
      <span class="poster-text">
        <span class="large strong">{name}</span>
        {children}
      </span>
    </>
  );
}

export function RoadScreen(props: ChoiceScreenProps): VNode {
  const { view, act } = props;
  const { form } = useLayout();
  const { selected, of } = useSelection(0);
  const enter = (door: number) => (): void => act({ type: 'enter', door });
  const commit = <Commit verb="Enter" what={describeDoor(view.doors[selected]!).name} onChoose={enter(selected)} />;
  return (
    <Intermission {...props} class="broad" commit={commit}>
      <p class="dim">{view.dialog?.lines}</p>
      <div class="posters scrolls" role="group" aria-label="Doors">
        {view.doors.map((door, index) => {
          const { name, text, foe } = describeDoor(door);
          const { rank, habit } = FOES.get(door.foe);
          const art = (
            <>
              <Icon sprite={DOORS[door.kind]} scale={form === 'wide' ? 4 : 2} />
              {form !== 'upright' && rank !== 'boss' && (
                <Icon sprite={PORTRAITS[door.foe]!} scale={form === 'wide' ? 2 : 1} />
              )}
            </>
          );
          return (
            <Button key={index} class="poster focusable" {...of(index)} onChoose={enter(index)}>
              <Poster art={art} name={name}>
                <span>{text}</span>
                <span class="dim">
                  <span class="bad">{foe}.</span> {rank !== 'boss' && habit}
                </span>
              </Poster>
            </Button>
          );
        })}
      </div>
    </Intermission>
  );
}

export function HiringScreen(props: ChoiceScreenProps): VNode {
  const { view, act } = props;
  const { form } = useLayout();
  const offer = [...new Set(optionsOf(view, 'hire').map(({ command }) => MUSICIANS.get(command.musician)))];
  const { selected, shown, of } = useSelection(offer[0]!);
  const [joining, setJoining] = useState<string>();
  const [isShowingBand, showBand] = useState(false);
  const hire = (musician: string) => (): void =>
    view.band.length < BAND_SIZE ? act({ type: 'hire', musician }) : setJoining(musician);
  return (
    <>
      <Intermission
        {...props}
        class="broad"
        forgone="a new musician"
        buttons={
          <Button class="menu-button" onChoose={() => showBand(true)}>
            Band
          </Button>
        }
        commit={<Commit verb="Hire" what={selected.name} onChoose={hire(selected.id)} />}
      >
        <p class="dim">
          <Spoils {...props} />
          {view.dialog?.lines}
        </p>
        <div class="posters scrolls" role="group" aria-label="Musicians">
          {offer.map((musician) => (
            <Button key={musician.id} class="poster focusable" {...of(musician)} onChoose={hire(musician.id)}>
              <Poster
                art={<Icon sprite={MUSICIAN_FIGURES[musician.id]!} scale={form === 'wide' ? 5 : 2} />}
                name={musician.name}
              >
                <span>{musician.text}.</span>
              </Poster>
            </Button>
          ))}
        </div>
        <Tips tips={keywordsOf(shown.keywords)} />
      </Intermission>
      {isShowingBand && <BandScreen view={view} onBack={() => showBand(false)} />}
      {joining && (
        <ReplaceScreen
          band={view.band}
          joining={joining}
          onReplace={(replace) => act({ type: 'hire', musician: joining, replace })}
          onBack={() => setJoining(undefined)}
        />
      )}
    </>
  );
}

export function EventScreen(props: ChoiceScreenProps): VNode {
  const { view, act } = props;
  const { form } = useLayout();
  const { id, story, deals } = ENCOUNTERS.get(view.event!);
  const options = optionsOf(view, 'choose');
  const firstOpen = options.findIndex(({ disabled }) => !disabled);
  const { selected, shown, of } = useSelection(Math.max(0, firstOpen));
  const tips = deals.map((deal) => keywordsOf(clausesOf(deal).flatMap(({ keywords = [] }) => keywords)));
  const choose = (option: number) => (): void => act({ type: 'choose', option });
  const commit = (
    <Commit
      verb="Choose"
      what={`number ${selected + 1}`}
      disabled={options[selected]!.disabled}
      onChoose={choose(selected)}
    />
  );
  return (
    <Intermission {...props} class="broad" forgone="any of these" leave="Walk on" commit={commit}>
      <div class="scrolls" role="group" aria-label="Choices">
        <div class="story">
          <Icon sprite={EVENT_PICTURES[id]!} scale={form === 'wide' ? 5 : 2} />
          <p class="large note">{story}</p>
        </div>
        {deals.map((deal, index) => (
          <Choice
            key={deal.name}
            {...of(index)}
            icon={<span class="dim">{index + 1}</span>}
            detail={clausesOf(deal).map(({ text, tone }) => (<span key={text} class={tone}>{`${text}. `}</span>))}
            disabled={options[index]!.disabled}
            onChoose={choose(index)}
          >
            {deal.name}
          </Choice>
        ))}
      </div>
      {tips.flat().length > 0 && <Tips tips={tips[shown]!} />}
    </Intermission>
  );
}

export function TossScreen(props: ChoiceScreenProps): VNode {
  const goOn = (
    <Button class="commit second-step" autofocus onChoose={() => props.act({ type: 'skip' })}>
      Go on
    </Button>
  );
  return (
    <Intermission {...props} commit={goOn}>
      <div class="story scrolls">
        <Icon sprite={EVENT_PICTURES.dice!} scale={3} />
        <p class="large">{props.view.dialog?.lines}</p>
      </div>
    </Intermission>
  );
}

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
  const fault = faultOf(shown);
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
          onReplace={(replace) => { setJoining(undefined); act({ type: 'buy', ware: joining, replace }); }}
          onBack={() => setJoining(undefined)}
        />
      )}
    </>
  );
}
