import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { KeepReplay } from '../../../kit/web/shell/keep-replay.tsx';
import type { Session } from '../../../kit/web/shell/session.ts';
import { linkToRun } from '../../../kit/web/shell/sharing.ts';
import { Choice } from '../../../kit/web/ui/choice.tsx';
import { CopyRunLink, RunLink } from '../../../kit/web/ui/link.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Fault } from '../../../kit/web/ui/text.tsx';
import { CARDS } from '../content/cards.ts';
import type { Feat } from '../content/feats.ts';
import { FOES } from '../content/foes.ts';
import { LEVELS } from '../content/levels.ts';
import type { CardsView } from '../rules/view.ts';
import { plainCopy } from '../rules/voice.ts';
import { CardFace } from './card-face.tsx';
import { DeckScreen } from './card-grid.tsx';
import { prizesOf } from './collection.tsx';
import { CardsScreen } from './frame.tsx';
import { useLayout } from './layout.ts';
import { SongPlayer } from './song-player.tsx';

/** The address that starts a run with the same instrument, level and locks. */
export function linkTo(
  { instrument, level, locked = [] }: { instrument: string; level: number; locked?: readonly string[] },
  seed?: string,
): string {
  return linkToRun({ game: 'cards', seed, instrument, level: String(level), locked: locked.join('-') || undefined });
}

interface Props {
  readonly view: CardsView;
  readonly ending: NonNullable<CardsView['ending']>;
  readonly isVisiting: boolean;
  /** The feats that this run is the first to do, and the ids of those that are left. */
  readonly feats: readonly Feat[];
  readonly locked: readonly string[];
  readonly fault?: string;
  readonly session: Session;
  readonly onExit: () => void;
}

export function EndingScreen({
  view,
  ending: { seed, trophy },
  isVisiting,
  feats,
  locked,
  fault,
  session,
  onExit,
}: Props): VNode {
  const layout = useLayout();
  const [isShowingDeck, showDeck] = useState(false);
  const won = view.phase === 'won';
  const title = won ? 'Standing ovation!' : 'The curtain falls';
  const { name, taunt } = FOES.get(view.foes[view.floor - 1]!);
  const bars = view.song.flat();
  // Level 1 is open from the start.
  const opened = won && !isVisiting && view.level > 0 ? LEVELS[view.level + 1] : undefined;
  return (
    <>
      <CardsScreen label={title}>
        <Panel title={title} class="playbill">
          <div class="review scrolls">
            {trophy && <CardFace card={plainCopy(CARDS.get(trophy))} layout={layout} />}
            <div>
              <p class="large">
                {won ? `${name} takes a bow, and so do you.` : `${name} stole the show on floor ${view.floor}.`}
              </p>
              <p class="dim">
                {!won && `"${taunt}" `}Your song has {bars.length} bar{bars.length === 1 ? '' : 's'}, and its biggest
                turn dealt {view.biggestTurn}.{trophy && ' This card is your trophy.'}{' '}
                {opened && (
                  <span class="good">
                    Level {view.level + 1} is open: {opened.name}.
                  </span>
                )}
              </p>
              {feats.map((feat) => (
                <p key={feat.id} class="good">
                  Feat: {feat.name}! It unlocks {prizesOf(feat)}.
                </p>
              ))}
              {!isVisiting && <RunLink link={linkTo(view, seed)} />}
            </div>
          </div>
          <SongPlayer
            bars={bars}
            instrument={view.instrument}
            band={view.band.map(({ id }) => id)}
            width={Math.min(720, layout.width - 88)}
          />
          <div class="ways-on">
            <Choice autofocus onChoose={onExit}>
              {isVisiting ? 'Back to the tavern' : 'Back to the title'}
            </Choice>
            <Choice onChoose={() => showDeck(true)}>Your deck</Choice>
            {!isVisiting && <Choice onChoose={() => location.assign(linkTo({ ...view, locked }))}>New run</Choice>}
            {!isVisiting && <Choice onChoose={() => location.assign(linkTo(view, seed))}>Same seed again</Choice>}
            {!isVisiting && <CopyRunLink class="choice" />}
            <KeepReplay session={session} />
          </div>
          <Fault text={fault} />
        </Panel>
      </CardsScreen>
      {isShowingDeck && <DeckScreen deck={view.deck} onBack={() => showDeck(false)} />}
    </>
  );
}
