import type { VNode } from 'preact';
import { capital } from '../../../../../core/words.ts';
import { linkToRun } from '../../../../../kit/web/shell/sharing.ts';
import { dayOf } from '../../../../../kit/web/storage/history.ts';
import type { RecordHandle } from '../../../../../kit/web/storage/use-record.ts';
import { Choice } from '../../../../../kit/web/ui/choice.tsx';
import { Panel } from '../../../../../kit/web/ui/panel.tsx';
import { Screen } from '../../../../../kit/web/ui/screen.tsx';
import { useSelection } from '../../../../../kit/web/ui/selection.ts';
import { Fault, Name } from '../../../../../kit/web/ui/text.tsx';
import { ItemIcon } from '../../../web/item-icon.tsx';
import { PLAIN_LOADOUT, optionsOf } from '../loadout.ts';
import { RELICS } from '../../spelling/relics/relics.ts';
import { loadoutInWords } from '../text/outfitting.ts';
import { clock, headline } from '../text/verdict.ts';
import { bestOf, type History, type PastRun } from './history.ts';

function detailsOf(run: PastRun): string {
  return [
    dayOf(run),
    capital(run.class),
    run.difficulty,
    loadoutInWords(run.loadout ?? PLAIN_LOADOUT),
    `floor ${run.floor}`,
    clock(run.seconds),
    `seed ${run.seed}`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function HistoryScreen({ history, onBack }: { history: RecordHandle<History>; onBack: () => void }): VNode {
  const { runs } = history.book;
  const list = useSelection(runs[0]?.id);
  const shown = runs.find(({ id }) => id === list.shown);
  const best = bestOf(runs);
  return (
    <Screen
      label="History"
      onBack={onBack}
      caption={`Best score: ${best}`}
      hints={[
        ['↑↓', 'Choose'],
        ['Enter', 'Play this seed'],
        ['Esc', 'Back'],
      ]}
    >
      <Panel
        title="History"
        aside={`${runs.filter(({ cause }) => !cause).length} won of ${runs.length}`}
        class="delve-panel"
      >
        {runs.length === 0 && <p class="dim large">Each run that ends is written down here.</p>}
        <div class="scrolls">
          {runs.map((run) => (
            <Choice
              key={run.id}
              icon={run.cause ? <span class="bad">x</span> : <span class="good">√</span>}
              detail={<Name>{detailsOf(run)}</Name>}
              after={<span class={run.score === best ? 'strong' : 'dim'}>{run.score}</span>}
              {...list.of(run.id)}
              onChoose={() =>
                location.assign(
                  linkToRun({
                    game: 'delve',
                    seed: run.seed,
                    class: run.class,
                    difficulty: run.difficulty,
                    ...optionsOf(run.loadout ?? PLAIN_LOADOUT),
                  }),
                )
              }
            >
              {headline(run.cause)}
            </Choice>
          ))}
        </div>
        <div class="relic-row past-relics">
          {/* A later release may have written ids that this one lacks. */}
          {shown?.relics
            .filter((id) => RELICS.has(id))
            .map((id) => (
              <ItemIcon key={id} item={id} scale={1} />
            ))}
        </div>
        <Fault text={history.fault} />
      </Panel>
    </Screen>
  );
}
