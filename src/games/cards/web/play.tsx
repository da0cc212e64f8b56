import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MENU_SOUNDS } from '../../../kit/web/audio/menu-sounds.ts';
import { playSound } from '../../../kit/web/audio/sound.ts';
import type { PlayProps } from '../../../kit/web/shell/front.ts';
import type { Session } from '../../../kit/web/shell/session.ts';
import { useWatching } from '../../../kit/web/shell/watching.ts';
import { CARDS } from '../content/cards.ts';
import { FEATS } from '../content/feats.ts';
import type { CardsCommand } from '../rules/commands.ts';
import type { CardsEvent } from '../rules/events.ts';
import type { CardsView } from '../rules/view.ts';
import { showOf } from '../scene/show.ts';
import { LAST_LESSON_FLOOR } from '../text/coach.ts';
import { AugmentScreen } from './augment-screen.tsx';
import { PileScreen, type Pile } from './card-grid.tsx';
import { EndingScreen } from './ending.tsx';
import { EventScreen, TossScreen } from './event-screen.tsx';
import { FightScreen } from './fight-screen.tsx';
import { Wings } from './frame.tsx';
import { HiringScreen } from './hiring-screen.tsx';
import type { ChoiceScreenProps } from './intermission.tsx';
import { useLayout } from './layout.ts';
import { playNote } from './music.ts';
import { PauseScreen } from './pause.tsx';
import { usePlayback, type Performing } from './playback.ts';
import { featsLeft, useSongbook, withDailyBegun, withRun } from './records.ts';
import { DeckChoiceScreen, RewardScreen } from './reward-screen.tsx';
import { RoadScreen } from './road-screen.tsx';
import { ShopScreen } from './shop-screen.tsx';
import { SongPlayer } from './song-player.tsx';
import { UpgradeScreen } from './upgrade-screen.tsx';

const CHOICE_SCREENS = {
  augment: AugmentScreen,
  upgrade: UpgradeScreen,
  reward: RewardScreen,
  band: HiringScreen,
  road: RoadScreen,
  event: EventScreen,
  toss: TossScreen,
  shop: ShopScreen,
  remove: DeckChoiceScreen,
  copy: DeckChoiceScreen,
};

export function Play({ session: anySession, onExit, onQuit }: PlayProps): VNode {
  const session = anySession as Session<CardsCommand, CardsView, CardsEvent>;
  const { run } = session;
  const layout = useLayout();
  const songbook = useSongbook();
  const [latest, setLatest] = useState(() => run.view());
  const [performing, setPerforming] = useState<Performing>();
  const [refusal, setRefusal] = useState<string>();
  const [spoils, setSpoils] = useState<ChoiceScreenProps['spoils']>();
  const [overlay, setOverlay] = useState<Pile | 'menu'>();
  const playback = usePlayback(performing, songbook.book.pace, () => setPerforming(undefined));
  const view = performing?.before ?? latest;
  const close = (): void => setOverlay(undefined);
  const openMenu = (): void => setOverlay('menu');

  const act = (command: CardsCommand): void => {
    if (session.isStale || performing) return;
    const before = run.view();
    const result = session.send(command);
    setRefusal(result.ok ? undefined : result.reason);
    if (!result.ok) {
      playSound(MENU_SOUNDS.refuse);
      return;
    }
    session.save();
    tell(before, command, run.tick());
  };

  const tell = (before: CardsView, command: CardsCommand, events: readonly CardsEvent[]): void => {
    setLatest(run.view());
    setSpoils(events.find((event) => event.type === 'victory'));
    close();
    setPerforming(command.type === 'perform' ? { before, show: showOf(events, before.fight!.standing) } : undefined);
    if (command.type === 'take-back') playSound(MENU_SOUNDS.move);
    if (command.type === 'place') {
      const { note, kind } = before.deck.find((card) => card.id === command.card)!;
      playNote(note, CARDS.get(kind).type, before.instrument, { volume: 0.6 });
    }
  };

  const watched = useRef(latest);
  const watching = useWatching(({ command, events }) => {
    tell(watched.current, command as CardsCommand, events as CardsEvent[]);
    watched.current = run.view();
  });
  if (watching) watching.isBusy = performing !== undefined;

  // A newcomer cannot judge an augment, so the first fight teaches them, and the offer comes after it.
  const isOpening = latest.phase === 'augment' && latest.floor === 0;
  const isNewcomer = !watching && songbook.isRead && !songbook.book.taught;
  useLayoutEffect(() => {
    if (isOpening && isNewcomer) act({ type: 'skip' });
  }, [isOpening, isNewcomer]);

  const hasHadLessons = latest.floor > LAST_LESSON_FLOOR;
  useEffect(() => {
    if (hasHadLessons && isNewcomer) void songbook.change((book) => ({ ...book, taught: true }));
  }, [hasHadLessons, songbook.isRead]);

  // The run that counts for a day is the first one begun, and it is known by its slot.
  useEffect(() => {
    const [{ daily }, { autosave }] = [latest, session];
    if (daily === null || latest.ending || !autosave) return;
    void autosave.saveNow().then(() => {
      const { slot } = autosave;
      if (slot !== undefined) void songbook.change((book) => withDailyBegun(book, daily, slot));
    });
  }, []);

  // The slot is freed only once the Songbook has the run, so a failed write loses nothing.
  useEffect(() => {
    if (!latest.ending || watching) return;
    const id = run.hash();
    if (run.isVisiting) session.finish();
    else
      void songbook
        .change((book) => withRun(book, id, latest, session.autosave?.slot))
        .then((isKept) => isKept && session.finish());
  }, [latest.ending !== null]);

  const { fight, ending, phase } = view;
  const ChoiceScreen = phase in CHOICE_SCREENS ? CHOICE_SCREENS[phase as keyof typeof CHOICE_SCREENS] : undefined;
  const band = view.band.map(({ id }) => id);
  const runId = ending && run.hash();
  const { runs } = songbook.book;
  const locked = ending ? featsLeft(runs) : [];
  const lockedBefore = ending ? featsLeft(runs.filter(({ id }) => id !== runId)) : [];
  return (
    <>
      {!fight && (
        <Wings
          ovation={phase === 'won'}
          instrument={view.instrument}
          band={band}
          foe={phase === 'lost' ? view.foes[view.floor - 1]! : undefined}
        />
      )}
      {fight && (
        <FightScreen
          view={view}
          fight={fight}
          playback={playback}
          isTeaching={isNewcomer}
          refusal={refusal}
          fightNow={() => run.glance().fight ?? fight}
          act={act}
          onPile={setOverlay}
          onMenu={openMenu}
        />
      )}
      {ChoiceScreen && (!isOpening || songbook.book.taught || watching) && (
        // A shop stays as it is after a sale, so that its button never moves on to another ware.
        <ChoiceScreen
          key={phase === 'shop' ? phase : view.tick}
          view={view}
          spoils={spoils}
          act={act}
          onMenu={openMenu}
        >
          {spoils && (
            <SongPlayer
              bars={view.song.at(-1)!}
              instrument={view.instrument}
              band={band}
              width={Math.min(520, layout.width - 88)}
            />
          )}
        </ChoiceScreen>
      )}
      {ending && (
        <EndingScreen
          view={view}
          ending={ending}
          isVisiting={run.isVisiting}
          feats={lockedBefore.filter((id) => !locked.includes(id)).map((id) => FEATS.get(id))}
          locked={locked}
          fault={songbook.fault}
          session={anySession}
          onExit={onExit}
        />
      )}
      {overlay === 'menu' && (
        <PauseScreen
          view={view}
          songbook={songbook}
          isVisiting={run.isVisiting}
          onResume={close}
          onGiveUp={() => act({ type: 'give-up' })}
          onLeave={onExit}
          onQuit={onQuit}
        />
      )}
      {typeof overlay === 'object' && <PileScreen {...overlay} onBack={close} />}
    </>
  );
}
