import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clamp } from '../../../core/grid.ts';
import { PALETTE_NAMES } from '../../../glyphs/palettes.ts';
import { MENU_SOUNDS } from '../audio/menu-sounds.ts';
import { playSound } from '../audio/sound.ts';
import { changeSettings, settings, type Settings } from '../storage/settings.ts';
import { Choice } from '../ui/choice.tsx';
import { applyPalette } from '../ui/colours.ts';
import { Panel } from '../ui/panel.tsx';
import { useRedraw } from '../ui/redraw.ts';
import { rescaleInterface } from '../ui/scale.ts';
import { Screen } from '../ui/screen.tsx';
import { Fault } from '../ui/text.tsx';
import { ControlsScreen } from './controls-screen.tsx';
import { useOffers } from './offline.ts';
import './settings-screen.css';

/** A setting as a row of steps, numbered from 0. */
interface Dial {
  readonly name: string;
  readonly help: string;
  /** A word for each step. Without them it is a volume, from 0 to 10. */
  readonly words?: readonly string[];
  readonly read: () => number;
  readonly write: (step: number) => Partial<Settings>;
}

const LOUDEST = 10;
const TEXT_SIZES = [100, 125, 150, 200];
const SPEEDS = [25, 50, 75, 100, 125];

const DIALS: readonly Dial[] = [
  {
    name: 'Sound',
    help: 'Silent play misses nothing.',
    words: ['Off', 'On'],
    read: () => Number(!settings.muted),
    write: (step) => ({ muted: step === 0 }),
  },
  { name: 'Effects', help: 'How loud the action is.', read: () => settings.effects, write: (effects) => ({ effects }) },
  { name: 'Music', help: 'How loud the music is.', read: () => settings.music, write: (music) => ({ music }) },
  {
    name: 'Text',
    help: 'How large menus are, as far as the window has room.',
    words: TEXT_SIZES.map((size) => `${size}%`),
    read: () =>
      Math.max(
        0,
        TEXT_SIZES.findLastIndex((size) => size <= settings.textSize),
      ),
    write: (step) => ({ textSize: TEXT_SIZES[step] }),
  },
  {
    name: 'View',
    help: 'How much of the world you see.',
    words: ['Close', 'Wide', 'Widest'],
    read: () => settings.zoomOut,
    write: (zoomOut) => ({ zoomOut }),
  },
  {
    name: 'Motion',
    help: 'Reduce shaking, flashes and drift.',
    words: ['Full', 'Reduced'],
    read: () => Number(settings.reducedMotion),
    write: (step) => ({ reducedMotion: step === 1 }),
  },
  {
    name: 'Colours',
    help: 'Palettes for those who confuse red with green, or blue with yellow.',
    words: ['VGA', 'Red-green', 'Blue-yellow'],
    read: () => PALETTE_NAMES.indexOf(settings.palette),
    write: (step) => ({ palette: PALETTE_NAMES[step] }),
  },
  {
    name: 'Speed',
    help: 'How fast time runs when you play alone.',
    words: SPEEDS.map((speed) => `${speed}%`),
    read: () => SPEEDS.findLastIndex((speed) => speed <= settings.speed),
    write: (step) => ({ speed: SPEEDS[step] }),
  },
  {
    name: 'Narration',
    help: 'The log tells of foes, blows and loot, for a screen reader or for you.',
    words: ['Off', 'On'],
    read: () => Number(settings.narration),
    write: (step) => ({ narration: step === 1 }),
  },
];

function lastStep(dial: Dial): number {
  return dial.words ? dial.words.length - 1 : LOUDEST;
}

export function SettingsScreen({ onBack }: { readonly onBack: () => void }): VNode {
  const redraw = useRedraw();
  const [focused, setFocused] = useState<Dial>();
  const [isStored, setStored] = useState(true);

  const [showsControls, setShowsControls] = useState(false);
  const { install } = useOffers();
  if (showsControls) return <ControlsScreen onBack={() => setShowsControls(false)} />;

  const set = (dial: Dial, step: number): void => {
    setStored(changeSettings(dial.write(clamp(step, 0, lastStep(dial)))));
    applyPalette();
    rescaleInterface();
    playSound(MENU_SOUNDS.choose);
    redraw();
  };
  const turn = (by: number) => (): void => {
    // State lags a render behind the focus, and quick keys must not turn the row above.
    const dial = DIALS.find(({ name }) => name === document.activeElement?.getAttribute('aria-label'));
    if (dial) set(dial, dial.read() + by);
  };

  return (
    <Screen
      label="Settings"
      onBack={onBack}
      keys={{ ArrowLeft: turn(-1), KeyA: turn(-1), ArrowRight: turn(1), KeyD: turn(1) }}
      caption={focused?.help ?? 'Changes apply at once.'}
      hints={[
        ['↑↓', 'Choose'],
        ['←→', 'Change'],
        ['Esc', 'Back'],
      ]}
    >
      <Panel title="Settings" class="settings">
        <div class="scrolls">
          {DIALS.map((dial) => (
            <DialRow key={dial.name} dial={dial} onSet={(step) => set(dial, step)} onFocus={() => setFocused(dial)} />
          ))}
          <hr class="rule" />
          <Choice onChoose={() => setShowsControls(true)} onPoint={() => setFocused(undefined)}>
            Controls
          </Choice>
          {install && <Choice onChoose={install}>Install on this device</Choice>}
          <Choice onChoose={onBack} onPoint={() => setFocused(undefined)}>
            Back
          </Choice>
          <p class="dim credit">
            Font: PxPlus IBM VGA9 (c) 2015 VileR, The Ultimate Oldschool PC Font Pack,
            https://int10h.org/oldschool-pc-fonts/, subset and converted to bitmaps. CC BY-SA 4.0.
          </p>
        </div>
        {!isStored && <Fault text="The browser will not store these settings. They last until you close this page." />}
      </Panel>
    </Screen>
  );
}

interface DialRowProps {
  readonly dial: Dial;
  readonly onSet: (step: number) => void;
  readonly onFocus: () => void;
}

/** A click on a step picks it. A click elsewhere on the row, or Enter, goes round the steps. */
function DialRow({ dial, onSet, onFocus }: DialRowProps): VNode {
  const value = dial.read();
  const steps = dial.words ?? Array.from({ length: LOUDEST + 1 }, (_, step) => (step === 0 ? '·' : '■'));
  const press = (event: MouseEvent): void => {
    const picked = (event.target as HTMLElement).dataset.step;
    onSet(picked === undefined ? (dial.read() + 1) % steps.length : Number(picked));
  };
  return (
    <div
      class="choice dial"
      role="slider"
      tabIndex={0}
      aria-label={dial.name}
      aria-valuemin={0}
      aria-valuemax={lastStep(dial)}
      aria-valuenow={value}
      aria-valuetext={dial.words?.[value]}
      onClick={press}
      onFocus={onFocus}
    >
      <span class="choice-text">{dial.name}</span>
      <span class={dial.words ? 'dial-words' : 'dial-pips'}>
        {steps.map((text, step) => (
          <span key={step} data-step={step} class={step === value || (!dial.words && step < value) ? 'lit' : ''}>
            {text}
          </span>
        ))}
        {!dial.words && <output>{value}</output>}
      </span>
    </div>
  );
}
