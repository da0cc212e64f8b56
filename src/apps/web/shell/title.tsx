import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameId } from '../../../core/game.ts';
import { lazy } from '../../../kit/web/shell/lazy.tsx';
import { Message } from '../../../kit/web/shell/message.tsx';
import { useOffers } from '../../../kit/web/shell/offline.ts';
import { SettingsScreen } from '../../../kit/web/shell/settings-screen.tsx';
import { useShell } from '../../../kit/web/shell/shell.ts';
import { isBackupDue } from '../../../kit/web/storage/backup-due.ts';
import type { SlotSummary } from '../../../kit/web/storage/database.ts';
import { changeSettings, settings } from '../../../kit/web/storage/settings.ts';
import { listSlots } from '../../../kit/web/storage/slots.ts';
import { Choice } from '../../../kit/web/ui/choice.tsx';
import { useDroppedFiles } from '../../../kit/web/ui/dropped-files.ts';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Screen } from '../../../kit/web/ui/screen.tsx';
import { Name } from '../../../kit/web/ui/text.tsx';
import { Scenery } from '../title/scenery.tsx';
import { BackupOffer } from './backup-offer.tsx';
import { loneReplayIn } from './import-save.ts';
import { Whereabouts, useSaveDetails } from './save-details.tsx';
import { SavesScreen } from './saves-screen.tsx';
import { TITLE_ENTRIES, type TitleEntry } from './title-entries.ts';
import './title.css';

export interface TitleProps {
  readonly onSetUp: (game: GameId, dropped?: File[]) => void;
  readonly onOnline: () => void;
  readonly onResume: (slot: number) => void;
}

const ReplayScreen = lazy(
  async () => (await import('../replays/replay-screen.tsx')).ReplayScreen,
  ({ onBack }) => onBack,
);

const SIDE_PAGES = {
  Saves: 'Play, back up, restore or delete.',
  Codex: 'Look up anything in any game.',
  Settings: 'Sound, view and motion.',
};
type SidePage = keyof typeof SIDE_PAGES;

/** The title, and the screens that lead back to it. */
export function Title(props: TitleProps): VNode {
  const [side, setSide] = useState<{ readonly page: SidePage; readonly isOpen: boolean; readonly dropped?: File[] }>();
  const { Codex } = useShell();
  const open = side?.isOpen ? side.page : undefined;
  const onBack = (): void => setSide(side && { ...side, isOpen: false });
  const [replay, setReplay] = useState<File>();
  if (replay) return <ReplayScreen file={replay} onBack={() => setReplay(undefined)} />;
  return (
    <>
      <Scenery hasLogo={!open} />
      {!open && (
        <Menu
          {...props}
          onWatch={setReplay}
          cameFrom={side?.page}
          onOpen={(page, dropped) => setSide({ page, isOpen: true, dropped })}
        />
      )}
      {open === 'Saves' && (
        <SavesScreen
          dropped={side?.dropped}
          onResume={props.onResume}
          onWatch={(file) => {
            setSide({ page: 'Saves', isOpen: true });
            setReplay(file);
          }}
          onBack={onBack}
        />
      )}
      {open === 'Codex' && <Codex onBack={onBack} />}
      {open === 'Settings' && <SettingsScreen onBack={onBack} />}
    </>
  );
}

/** The menu waits this long for storage, so that a quick Enter continues a game instead of starting one. */
const PATIENCE_MS = 1000;

interface Stored {
  /** The latest first. */
  readonly slots: readonly SlotSummary[];
  readonly needsBackup?: boolean;
}

async function readStored(): Promise<Stored> {
  const slots = await listSlots();
  return { slots, needsBackup: await isBackupDue(slots[0]?.savedAt) };
}

interface MenuProps extends TitleProps {
  readonly cameFrom?: SidePage;
  readonly onWatch: (replay: File) => void;
  readonly onOpen: (page: SidePage, dropped?: File[]) => void;
}

function Menu({ onSetUp, onOnline, onResume, onOpen, onWatch, cameFrom }: MenuProps): VNode | null {
  const [stored, setStored] = useState<Stored>();
  const [unfinished, setUnfinished] = useState<{ readonly entry: TitleEntry; readonly slot: SlotSummary }>();
  const [chosen, setChosen] = useState<TitleEntry>();
  const [caption, setCaption] = useState('');
  const [isMuted, setMuted] = useState(settings.muted);
  useEffect(() => {
    const giveUp = (): void => setStored((known) => known ?? { slots: [] });
    readStored().then(setStored, giveUp);
    const timer = setTimeout(giveUp, PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  useDroppedFiles((files) => {
    const taker = TITLE_ENTRIES.find(({ takesFiles }) => takesFiles);
    const replay = loneReplayIn(files);
    if (replay) onWatch(replay);
    else if (taker && !files.some(({ name }) => /\.glyph(save|backup)$/i.test(name))) onSetUp(taker.game, files);
    else onOpen('Saves', files);
  });
  const { update } = useOffers();
  if (!stored) return null;

  const { slots, needsBackup } = stored;
  const [last] = slots;
  // The latest game is on Continue. An older one is out of sight, and is easily taken for lost.
  const choose = (entry: TitleEntry): void => {
    const slot = slots.find(({ label }) => label?.games[0]?.id === entry.game);
    setChosen(entry);
    if (slot && slot !== last) setUnfinished({ entry, slot });
    else onSetUp(entry.game);
  };
  const toggleSound = (): void => {
    changeSettings({ muted: !settings.muted });
    setMuted(settings.muted);
  };
  if (unfinished) {
    const { entry, slot } = unfinished;
    const back = (): void => setUnfinished(undefined);
    return (
      <Message title={entry.name} text="You have a saved game. A new one leaves it as it is." onBack={back}>
        <Continue slot={slot} onResume={() => onResume(slot.slot)} />
        <Choice onChoose={() => onSetUp(entry.game)}>New game</Choice>
        <Choice onChoose={back}>Back</Choice>
      </Message>
    );
  }
  return (
    <Screen
      // Storage that answers late moves every row, so the menu starts anew, on Continue.
      key={last ? 'with saves' : 'without'}
      label="Title"
      class="title"
      keys={{ KeyM: toggleSound }}
      caption={caption}
      hints={[
        ['↑↓', 'Choose'],
        ['Enter', 'Play'],
        ['M', isMuted ? 'Sound is off' : 'Sound is on'],
      ]}
    >
      <h1 class="spoken">Glyphbound</h1>
      <Panel>
        <div class="scrolls">
          {last && (
            <Continue
              slot={last}
              onResume={() => onResume(last.slot)}
              onPoint={() => setCaption('Pick up where you left off.')}
            />
          )}
          {update && (
            <Choice
              icon={<span class="good">▲</span>}
              onChoose={update}
              onPoint={() => setCaption('Your saves stay as they are.')}
            >
              Update to the new version
            </Choice>
          )}
          {TITLE_ENTRIES.map((entry) => (
            <Choice
              key={entry.game}
              icon={<span style={{ color: `var(--${entry.colour})` }}>{entry.glyph}</span>}
              autofocus={entry === chosen}
              onChoose={() => choose(entry)}
              onPoint={() => setCaption(entry.pitch)}
            >
              {entry.name}
            </Choice>
          ))}
          <Choice
            icon={<span class="strong">⌂</span>}
            onChoose={onOnline}
            onPoint={() => setCaption('The City, and four ways to play together.')}
          >
            Online
          </Choice>
        </div>
        {needsBackup && <BackupOffer onPoint={() => setCaption('One file holds all that you have played.')} />}
        <hr class="rule" />
        <div class="side-pages">
          {(Object.keys(SIDE_PAGES) as SidePage[]).map((page) => (
            <Choice
              key={page}
              autofocus={!chosen && page === cameFrom}
              onChoose={() => onOpen(page)}
              onPoint={() => setCaption(SIDE_PAGES[page])}
            >
              {page}
            </Choice>
          ))}
        </div>
      </Panel>
    </Screen>
  );
}

interface ContinueProps {
  readonly slot: SlotSummary;
  readonly onResume: () => void;
  readonly onPoint?: () => void;
}

function Continue({ slot, onResume, onPoint }: ContinueProps): VNode {
  const { label } = slot;
  const { fault, portrait } = useSaveDetails(slot, true);
  const detail = label && !fault && (
    <>
      <Name>{label.summary.title}</Name>
      <Whereabouts summary={label.summary} />
    </>
  );
  return (
    <Choice
      icon="►"
      detail={detail}
      disabled={fault && `${fault.message} See Saves.`}
      after={portrait}
      onChoose={onResume}
      onPoint={onPoint}
    >
      Continue
    </Choice>
  );
}
