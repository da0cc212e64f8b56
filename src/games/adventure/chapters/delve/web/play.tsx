import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { PlayProps } from '../../../../../kit/web/shell/front.ts';
import { withRuns } from '../../../../../kit/web/storage/history.ts';
import { useRecord } from '../../../../../kit/web/storage/use-record.ts';
import { Choice } from '../../../../../kit/web/ui/choice.tsx';
import { useRedraw } from '../../../../../kit/web/ui/redraw.ts';
import type { MenuName } from '../../../web/controls.ts';
import { PauseScreen } from '../../../web/pause-screen.tsx';
import { SAVE_NOTES } from '../../../web/play.tsx';
import { Playfield } from '../../../web/playfield.tsx';
import { SoloLoop, type AdventureSession } from '../../../web/solo-loop.ts';
import { useGallery, useGallerySource } from '../../../web/use-gallery.ts';
import { isVerdictDue, type DelveView } from '../game.ts';
import { account } from '../text/verdict.ts';
import { EndingScreen } from './ending.tsx';
import { HISTORY, recordOf } from './history.ts';
import { ScoreStrip } from './relics.tsx';

class DelveLoop extends SoloLoop {
  declare view: DelveView;

  /** The rooms are always on the screen, and there are no quests or crafts, so the keys for those show the letters. */
  override open(menu: MenuName | undefined): void {
    super.open(menu === 'map' || menu === 'quests' || menu === 'craft' ? 'letters' : menu);
  }

  protected override watched(): unknown[] {
    const { delve } = this.view;
    return [...super.watched(), delve.score.total, !delve.verdict, isVerdictDue(this.view)];
  }
}

export function Play({ session, onExit }: PlayProps): VNode {
  const { content } = useGallery();
  const redraw = useRedraw();
  const source = useGallerySource();
  const [loop] = useState(() => new DelveLoop(source, session as unknown as AdventureSession, redraw));
  const history = useRecord(HISTORY);
  const { view, menu } = loop;
  const isOver = view.delve.verdict !== undefined;
  const showRelics = (): void => loop.open('letters');

  // The end is saved at once, so no reload undoes it. The slot is freed only once the history has the run.
  useLayoutEffect(() => {
    if (!isOver) return;
    const run = recordOf(view);
    void session.autosave?.saveNow();
    void history.change((book) => withRuns(book, run)).then((isKept) => isKept && session.finish());
  }, [isOver]);

  const isShown = isVerdictDue(view);
  return (
    <Playfield loop={loop} beside={!menu && !isShown && !view.dialog && <ScoreStrip view={view} />}>
      {isShown && !menu && (
        <EndingScreen view={view} history={history} session={session} onRelics={showRelics} onExit={onExit} />
      )}
      {menu === 'pause' && (
        <PauseScreen
          loop={loop}
          title="Paused"
          aside={SAVE_NOTES[session.autosave!.status.kind]}
          caption={account(content, view)}
          hasOnlyLetters
        >
          <Choice onChoose={() => session.export()}>Export a save</Choice>
          <Choice onChoose={onExit}>Save and quit</Choice>
        </PauseScreen>
      )}
    </Playfield>
  );
}
