import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayProps } from '../shell/front.ts';
import { LazyCodex } from '../shell/lazy-codex.tsx';
import { SettingsScreen } from '../shell/settings-screen.tsx';
import { Choice } from '../ui/choice.tsx';
import { Key } from '../ui/key.tsx';
import { Panel } from '../ui/panel.tsx';
import { Screen } from '../ui/screen.tsx';
import type { Loop } from './loop.ts';
import { MapPicture } from './map-screen.tsx';

const CONTROLS = [
  ['Arrows', 'Walk, or click. Bump things to use them'],
  ['Space', 'Attack the nearest foe in line'],
  ['E', 'Talk, open or use'],
  ['F', 'Cast your spell'],
  ['Q', 'Use your active'],
  ['I', 'Bag and gear'],
  ['C', 'Crafting'],
  ['J', 'Quests'],
  ['M', 'Map'],
  ['G', 'Walk where the pointer leads'],
  ['L', 'Look around. A right click inspects'],
] as const;

const SAVE_NOTES = { waiting: 'Saving...', saved: 'Saved', failed: 'Not saved', taken: 'Not saved' } as const;

export function PauseScreen({ loop, session, onExit }: PlayProps & { readonly loop: Loop }): VNode {
  const [page, setPage] = useState<'settings' | 'codex'>();
  const resume = (): void => loop.open(undefined);
  if (page === 'settings') return <SettingsScreen onBack={() => setPage(undefined)} />;
  if (page === 'codex') return <LazyCodex onBack={() => setPage(undefined)} />;
  const { map } = loop.view;
  const status = session.autosave?.status.kind;
  return (
    <Screen
      label="Paused"
      onBack={resume}
      hints={[
        ['↑↓', 'Choose'],
        ['Enter', 'Select'],
        ['Esc', 'Resume'],
      ]}
      caption={session.run.summary.title}
    >
      <Panel title="Paused" class="pause" aside={status ? SAVE_NOTES[status] : 'Practice: not saved'}>
        <div>
          <Choice onChoose={resume}>Resume</Choice>
          <Choice onChoose={() => loop.open('bag')}>Bag and gear</Choice>
          <Choice onChoose={() => loop.open('craft')}>Crafting</Choice>
          <Choice onChoose={() => loop.open('quests')}>Quests</Choice>
          {map && <Choice onChoose={() => loop.open('map')}>Map</Choice>}
          <hr class="rule" />
          <Choice onChoose={() => setPage('codex')}>Codex</Choice>
          <Choice onChoose={() => setPage('settings')}>Settings</Choice>
          <Choice onChoose={() => session.export()}>Export a save</Choice>
          <Choice onChoose={onExit}>{status ? 'Save and quit' : 'Quit'}</Choice>
        </div>
      </Panel>
      {map && (
        <Panel title="Map" class="wide-only">
          <MapPicture view={loop.view} map={map} scale={1} />
        </Panel>
      )}
      <Panel title="Controls" class="wide-only controls-panel">
        <dl class="controls">
          {CONTROLS.map(([key, action]) => (
            <div key={key}>
              <dt>
                <Key cap={key} />
              </dt>
              <dd>{action}</dd>
            </div>
          ))}
        </dl>
      </Panel>
    </Screen>
  );
}
