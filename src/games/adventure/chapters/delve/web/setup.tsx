import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pick, stream } from '../../../../../core/random.ts';
import type { SetupProps } from '../../../../../kit/web/shell/front.ts';
import { dailySeed } from '../../../../../kit/web/shell/sharing.ts';
import { useRecord } from '../../../../../kit/web/storage/use-record.ts';
import { Choice } from '../../../../../kit/web/ui/choice.tsx';
import { experienceFor } from '../../../engine/hero/levels.ts';
import type { Build } from '../../../engine/hero/stats.ts';
import { forgeWeapon } from '../../../engine/items/gear.ts';
import { Setup as HeroSetup } from '../../../web/setup.tsx';
import { DELVE_CONTENT } from '../content.ts';
import { CLASS_KITS, KITS, PLAIN_LOADOUT, optionsOf } from '../loadout.ts';
import { RELICS } from '../../spelling/relics/relics.ts';
import { loadoutInWords } from '../text/outfitting.ts';
import { HistoryScreen } from './history-screen.tsx';
import { HISTORY, bestOf } from './history.ts';
import { OutfitScreen } from './outfit-screen.tsx';
import { RelicScreen } from './relics.tsx';

const { classes, items, places, firstPlace } = DELVE_CONTENT;

const NOTES = {
  easy: 'Easy: a spare life, half the score',
  normal: 'Normal: one life, one flask',
  hard: 'Hard: fiercer foes, more score',
};

function buildOf(id: string, chosenKit?: string): Pick<Build, 'earned' | 'worn'> {
  const [heroClass, { kit }] = [classes.get(id), places.get(firstPlace)];
  const worn: Build['worn'] = {};
  const own = chosenKit ? KITS.get(chosenKit).items.map(({ item }) => item) : CLASS_KITS[id]!;
  for (const item of [...kit.items.map((each) => each.item), ...own].map((each) => items.get(each))) {
    if (item.slot) worn[item.slot] = item.damage ? forgeWeapon(item, heroClass.weapon) : { item: item.id, count: 1 };
  }
  return { earned: experienceFor(kit.level), worn };
}

export function Setup({ onStart, onBack }: SetupProps): VNode {
  const history = useRecord(HISTORY);
  const [page, setPage] = useState<'history' | 'relics' | 'outfit'>();
  const [loadout, setLoadout] = useState(PLAIN_LOADOUT);
  const { runs } = history.book;
  const found = RELICS.all.filter(({ id }) => runs.some(({ relics }) => relics.includes(id)));
  const seed = dailySeed();
  const daily = pick(stream(seed, 'class'), classes.all);
  // Only the first try of the day counts.
  const today = runs.findLast(
    (run) =>
      run.seed === seed &&
      run.class === daily.id &&
      run.difficulty === 'normal' &&
      !loadoutInWords(run.loadout ?? PLAIN_LOADOUT),
  );
  const back = (): void => setPage(undefined);
  const pages = {
    outfit: <OutfitScreen runs={runs} chosen={loadout} onChange={setLoadout} onBack={back} />,
    history: <HistoryScreen history={history} onBack={back} />,
    relics: (
      <RelicScreen held={found} caption="A letter in a frame is one that you have ended a run with" onBack={back} />
    ),
  };
  const extras = (name: string): VNode => (
    <div class="delve-extras">
      <Choice
        detail={`${daily.name}, on Normal. ${today ? `Your first try scored ${today.score}` : 'The same for everyone'}`}
        onChoose={() => onStart({ seed, name, class: daily.id, difficulty: 'normal' })}
      >
        Daily run
      </Choice>
      <Choice detail={loadoutInWords(loadout) || 'Kits and feats'} onChoose={() => setPage('outfit')}>
        Outfit
      </Choice>
      <Choice
        detail={runs.length > 0 ? `Best score: ${bestOf(runs)}` : 'No runs yet'}
        onChoose={() => setPage('history')}
      >
        History
      </Choice>
      <Choice detail={`${found.length} of ${RELICS.all.length} found`} onChoose={() => setPage('relics')}>
        Letters
      </Choice>
    </div>
  );
  return (
    <HeroSetup
      onStart={(options) => onStart({ ...options, ...optionsOf(loadout) })}
      onBack={onBack}
      title="Delve: one life, six floors"
      notes={NOTES}
      kitOf={(id) => buildOf(id, loadout.kit)}
      extras={extras}
      instead={page && pages[page]}
    />
  );
}
