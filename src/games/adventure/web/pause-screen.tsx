import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useDevice, type Device } from '../../../kit/web/input/device.ts';
import { SettingsScreen } from '../../../kit/web/shell/settings-screen.tsx';
import { useShell } from '../../../kit/web/shell/shell.ts';
import { Choice } from '../../../kit/web/ui/choice.tsx';
import { Key } from '../../../kit/web/ui/key.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Screen } from '../../../kit/web/ui/screen.tsx';
import { Name } from '../../../kit/web/ui/text.tsx';
import { hasMap } from '../engine/hero/attention.ts';
import type { Loop } from './loop.ts';
import { MapPicture } from './map-screen.tsx';
import { useGallery } from './use-gallery.ts';

const CONTROLS = [
  ['Arrows', 'Walk. Bump things to use them'],
  ['Space', 'Attack the nearest foe in line'],
  ['Shift', 'Dodge, best as red tiles flash'],
  ['E', 'Talk, open or use'],
  ['F', 'Cast your spell'],
  ['Q', 'Use your active'],
  ['I', 'Bag and gear'],
  ['C', 'Crafting'],
  ['J', 'Quests'],
  ['K', 'Letters and words'],
  ['M', 'Map'],
  ['G', 'Walk where the pointer leads'],
  ['L', 'Look around'],
] as const;

const POINTING: Readonly<Record<Device, string>> = {
  keys: 'A click walks there. A right click inspects.',
  mouse: 'A click walks there. A right click inspects.',
  touch: 'Tap to walk there, or drag to steer. A long touch inspects, and a tap on your hero looks around.',
  pad: '',
};

function ControlsPanel({ hasOnlyLetters }: Pick<PauseProps, 'hasOnlyLetters'>): VNode {
  const device = useDevice();
  const listed =
    device === 'touch' ? [] : CONTROLS.filter(([key]) => !hasOnlyLetters || !['C', 'J', 'M'].includes(key));
  return (
    <Panel title="Controls" class="wide-only controls-panel">
      <dl class="controls">
        {listed.map(([key, action]) => (
          <div key={key}>
            <dt>
              <Key cap={key} />
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <p class="dim">{POINTING[device]}</p>
    </Panel>
  );
}

export interface PauseProps {
  readonly loop: Loop;
  readonly title: string;
  readonly aside: string;
  readonly caption: string;
  /** A panel beside the menu. */
  readonly beside?: ComponentChildren;
  /** The game has no quests, crafts or map. */
  readonly hasOnlyLetters?: boolean;
  /** The last choices, such as the way out. */
  readonly children: ComponentChildren;
}

export function PauseScreen({ loop, title, aside, caption, beside, hasOnlyLetters, children }: PauseProps): VNode {
  const { Codex } = useShell();
  const { content } = useGallery();
  const [page, setPage] = useState<'settings' | 'codex'>();
  const resume = (): void => loop.open(undefined);
  if (page === 'settings') return <SettingsScreen onBack={() => setPage(undefined)} />;
  if (page === 'codex') return <Codex onBack={() => setPage(undefined)} />;
  const { map, hero } = loop.view;
  return (
    <Screen
      label={title}
      onBack={resume}
      hints={[
        ['↑↓', 'Choose'],
        ['Enter', 'Select'],
        ['Esc', 'Resume'],
      ]}
      caption={<Name>{caption}</Name>}
    >
      <Panel title={title} class="pause" aside={aside}>
        <div class="scrolls">
          <Choice onChoose={resume}>Resume</Choice>
          <Choice onChoose={() => loop.open('bag')}>Bag and gear</Choice>
          {!hasOnlyLetters && <Choice onChoose={() => loop.open('craft')}>Crafting</Choice>}
          {!hasOnlyLetters && <Choice onChoose={() => loop.open('quests')}>Quests</Choice>}
          {(hasOnlyLetters === true || hero.found || hero.words.length > 0) && (
            <Choice onChoose={() => loop.open('letters')}>Letters and words</Choice>
          )}
          {hasMap(content, hero) && <Choice onChoose={() => loop.open('map')}>Map</Choice>}
          <hr class="rule" />
          <Choice onChoose={() => setPage('codex')}>Codex</Choice>
          <Choice onChoose={() => setPage('settings')}>Settings</Choice>
          {children}
        </div>
      </Panel>
      {beside}
      {map && !beside && (
        <Panel title="Map" class="wide-only">
          <MapPicture view={loop.view} map={map} scale={1} />
        </Panel>
      )}
      <ControlsPanel hasOnlyLetters={hasOnlyLetters} />
    </Screen>
  );
}
