import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { KeepReplay } from '../../../../../kit/web/shell/keep-replay.tsx';
import type { Session } from '../../../../../kit/web/shell/session.ts';
import { linkToRun } from '../../../../../kit/web/shell/sharing.ts';
import type { RecordHandle } from '../../../../../kit/web/storage/use-record.ts';
import { Choice } from '../../../../../kit/web/ui/choice.tsx';
import { CopyRunLink, RunLink } from '../../../../../kit/web/ui/link.tsx';
import { Panel } from '../../../../../kit/web/ui/panel.tsx';
import { Screen } from '../../../../../kit/web/ui/screen.tsx';
import { Fault, Name } from '../../../../../kit/web/ui/text.tsx';
import { ItemIcon } from '../../../web/item-icon.tsx';
import { useGallery } from '../../../web/use-gallery.ts';
import type { DelveView } from '../game.ts';
import { optionsOf } from '../loadout.ts';
import { relicsOf } from '../../spelling/relics/relics.ts';
import { LAST_FLOOR } from '../route.ts';
import { newsOf } from '../text/outfitting.ts';
import { account, exploitOf, headline, scoreRows } from '../text/verdict.ts';
import { HistoryScreen } from './history-screen.tsx';
import { bestOf, recordOf, type History } from './history.ts';

export interface EndingProps {
  readonly view: DelveView;
  readonly history: RecordHandle<History>;
  readonly session: Session;
  readonly onRelics: () => void;
  readonly onExit: () => void;
}

/** The key that was fighting a moment ago must not start the next run. */
const DEAF_TO_ATTACK = { Space: (): void => undefined };

/** Each floor's boss: beaten, the last that was sought, or still unknown. */
function Descent({ view: { delve } }: { readonly view: DelveView }): VNode {
  const { content } = useGallery();
  const { bosses, cause } = delve.verdict!;
  return (
    <ol>
      {Array.from({ length: LAST_FLOOR }, (_, above) => {
        const boss = bosses[above];
        const [sign, tone] = !boss ? ['·', 'dim'] : cause && above === bosses.length - 1 ? ['x', 'bad'] : ['√', 'good'];
        return (
          <li key={above} class={tone}>{`${sign} ${above + 1}  ${boss ? content.bosses.get(boss).name : '?'}`}</li>
        );
      })}
    </ol>
  );
}

export function EndingScreen({ view, history, session, onRelics, onExit }: EndingProps): VNode {
  const { content } = useGallery();
  const [showsHistory, setShowsHistory] = useState(false);
  const { id, seed, cause, score } = recordOf(view);
  const earlier = history.book.runs.filter((run) => run.id !== id);
  const best = bestOf(earlier);
  const { unlocked, nearest } = newsOf(earlier, exploitOf(view));
  const link = (again?: string): string =>
    linkToRun({
      game: 'delve',
      seed: again,
      class: view.hero.class,
      difficulty: view.difficulty,
      ...optionsOf(view.delve.verdict!.loadout),
    });
  if (showsHistory) return <HistoryScreen history={history} onBack={() => setShowsHistory(false)} />;
  return (
    <Screen label="End of the run" class="run-end" keys={DEAF_TO_ATTACK} onBack={onExit}>
      <Panel title={headline(cause)} class={`delve-panel verdict ${cause ? 'lost' : 'won'}`}>
        <p class="verdict-score">
          <span class="large strong">Score {score}</span>{' '}
          <span class={score > best ? 'good' : 'dim'}>{score > best ? 'Your best yet!' : `Your best is ${best}.`}</span>
        </p>
        <div class="verdict-body scrolls">
          {history.isRead && (
            <p class="run-link">
              {unlocked && <span class="good run-news">{unlocked} </span>}
              <span class="note">{nearest}</span>
            </p>
          )}
          <p class="dim run-link">
            <Name>{account(content, view)}</Name>
          </p>
          <div class="reckoning">
            {scoreRows(view).map(([name, reckoning, points]) => (
              <p key={name}>
                <span>{name}</span> <span class="dim">{reckoning}</span> <span>{points}</span>
              </p>
            ))}
          </div>
          <Descent view={view} />
          <div class="relic-row run-link">
            {relicsOf(view.hero).map((relic) => (
              <ItemIcon key={relic.id} item={relic.id} />
            ))}
          </div>
          <div class="run-link">
            <RunLink link={link(seed)} />
          </div>
        </div>
        <div class="verdict-choices">
          <Choice onChoose={() => location.assign(link())}>New run</Choice>
          <Choice onChoose={() => location.assign(link(seed))}>Same seed</Choice>
          <Choice onChoose={onRelics}>Your letters</Choice>
          <Choice onChoose={() => setShowsHistory(true)}>History</Choice>
          <CopyRunLink class="choice" />
          <KeepReplay session={session} />
          <Choice onChoose={onExit}>Title screen</Choice>
        </div>
        <Fault text={history.fault} />
      </Panel>
    </Screen>
  );
}
