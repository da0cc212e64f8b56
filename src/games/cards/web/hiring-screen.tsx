import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { Icon } from '../../../kit/web/ui/picture.tsx';
import { useSelection } from '../../../kit/web/ui/selection.ts';
import { keywordsOf } from '../content/keywords.ts';
import { MUSICIANS } from '../content/musicians.ts';
import { BAND_SIZE } from '../rules/band.ts';
import { MUSICIAN_FIGURES } from '../scene/musicians.ts';
import { BandScreen, ReplaceScreen } from './band.tsx';
import { Commit, Tips } from './frame.tsx';
import { Intermission, Spoils, optionsOf, type ChoiceScreenProps } from './intermission.tsx';
import { useLayout } from './layout.ts';
import { Poster } from './poster.tsx';

export function HiringScreen(props: ChoiceScreenProps): VNode {
  const { view, act } = props;
  const { form } = useLayout();
  const offer = [...new Set(optionsOf(view, 'hire').map(({ command }) => MUSICIANS.get(command.musician)))];
  const { selected, shown, of } = useSelection(offer[0]!);
  const [joining, setJoining] = useState<string>();
  const [isShowingBand, showBand] = useState(false);
  const hire = (musician: string) => (): void =>
    view.band.length < BAND_SIZE ? act({ type: 'hire', musician }) : setJoining(musician);
  return (
    <>
      <Intermission
        {...props}
        class="broad"
        forgone="a new musician"
        buttons={
          <Button class="menu-button" onChoose={() => showBand(true)}>
            Band
          </Button>
        }
        commit={<Commit verb="Hire" what={selected.name} onChoose={hire(selected.id)} />}
      >
        <p class="dim">
          <Spoils {...props} />
          {view.dialog?.lines}
        </p>
        <div class="posters scrolls" role="group" aria-label="Musicians">
          {offer.map((musician) => (
            <Button key={musician.id} class="poster focusable" {...of(musician)} onChoose={hire(musician.id)}>
              <Poster
                art={<Icon sprite={MUSICIAN_FIGURES[musician.id]!} scale={form === 'wide' ? 5 : 2} />}
                name={musician.name}
              >
                <span>{musician.text}.</span>
              </Poster>
            </Button>
          ))}
        </div>
        <Tips tips={keywordsOf(shown.keywords)} />
      </Intermission>
      {isShowingBand && <BandScreen view={view} onBack={() => showBand(false)} />}
      {joining && (
        <ReplaceScreen
          band={view.band}
          joining={joining}
          onReplace={(replace) => act({ type: 'hire', musician: joining, replace })}
          onBack={() => setJoining(undefined)}
        />
      )}
    </>
  );
}
