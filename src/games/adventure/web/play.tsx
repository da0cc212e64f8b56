import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayProps } from '../../../kit/web/shell/front.ts';
import { Choice } from '../../../kit/web/ui/choice.tsx';
import { useRedraw } from '../../../kit/web/ui/redraw.ts';
import { PauseScreen } from './lazy-screens.ts';
import { DeathScreen, Playfield } from './playfield.tsx';
import { SoloLoop, type AdventureSession } from './solo-loop.ts';
import { useGallerySource } from './use-gallery.ts';

export const SAVE_NOTES = { waiting: 'Saving...', saved: 'Saved', failed: 'Not saved', taken: 'Not saved' } as const;

export function Play({ session, onExit, onOnline }: PlayProps): VNode {
  const redraw = useRedraw();
  const source = useGallerySource();
  const [loop] = useState(() => new SoloLoop(source, session as unknown as AdventureSession, redraw));
  const status = session.autosave?.status.kind;
  return (
    <Playfield loop={loop} onOnline={onOnline}>
      {loop.canRespawn && !loop.menu && <DeathScreen loop={loop} />}
      {loop.menu === 'pause' && (
        <PauseScreen
          loop={loop}
          title="Paused"
          aside={status ? SAVE_NOTES[status] : 'Practice: not saved'}
          caption={session.run.summary.title}
        >
          <Choice onChoose={() => session.export()}>Export a save</Choice>
          <Choice onChoose={onExit}>{status ? 'Save and quit' : 'Quit'}</Choice>
        </PauseScreen>
      )}
    </Playfield>
  );
}
