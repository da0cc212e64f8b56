import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Catalog } from '../../../core/catalog.ts';
import { dayOf } from '../../../kit/web/storage/history.ts';
import { Button, Choice } from '../../../kit/web/ui/choice.tsx';
import { CopyRunLink, RunLink } from '../../../kit/web/ui/link.tsx';
import { Icon } from '../../../kit/web/ui/picture.tsx';
import { Fault, Name } from '../../../kit/web/ui/text.tsx';
import { AUGMENTS } from '../content/augments.ts';
import { CARDS } from '../content/cards.ts';
import { FOES } from '../content/foes.ts';
import { INSTRUMENTS } from '../content/instruments.ts';
import { CARD_ICONS } from '../scene/card-icons.ts';
import { FeatsScreen, FoundScreen } from './collection.tsx';
import { linkTo } from './ending.tsx';
import { Playbill } from './frame.tsx';
import { useLayout } from './layout.ts';
import type { PastRun, SongbookHandle } from './records.ts';
import { SongPlayer } from './song-player.tsx';

/** A later release may have written ids that this one lacks. */
function nameIn(catalog: Catalog<{ id: string; name: string }>, id: string | null): string {
  return id !== null && catalog.has(id) ? catalog.get(id).name : (id ?? '');
}

function detailsOf(run: PastRun): string {
  const { instrument, level, augment, trophy, seed, biggestTurn } = run;
  const prize = trophy && `trophy: ${nameIn(CARDS, trophy)}`;
  return [
    dayOf(run),
    nameIn(INSTRUMENTS, instrument),
    `level ${level}`,
    nameIn(AUGMENTS, augment),
    biggestTurn && `biggest turn ${biggestTurn}`,
    prize,
    `seed ${seed}`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function SongbookScreen({ songbook, onBack }: { songbook: SongbookHandle; onBack: () => void }): VNode {
  const { runs } = songbook.book;
  const layout = useLayout();
  const [playing, setPlaying] = useState<{ run: PastRun; take: number }>();
  const [page, setPage] = useState<'found' | 'feats'>();
  const back = (): void => setPage(undefined);
  return (
    <>
      <Playbill
        title="Songbook"
        aside={`${runs.filter((run) => run.won).length} won of ${runs.length}`}
        onBack={onBack}
        buttons={
          <>
            <Button class="menu-button" onChoose={() => setPage('found')}>
              Found
            </Button>
            <Button class="menu-button" onChoose={() => setPage('feats')}>
              Feats
            </Button>
            {playing && <CopyRunLink key={playing.take} class="menu-button" />}
          </>
        }
      >
        <p class="dim">
          {runs.length > 0 ? 'Choose a run to hear its song.' : 'Each run that you finish is kept here as a song.'}
        </p>
        <div class="scrolls">
          {runs.map((run) => {
            const trophy = run.trophy ? CARD_ICONS[run.trophy] : undefined;
            return (
              <Choice
                key={run.id}
                icon={<span class={run.won ? 'good' : 'dim'}>{playing?.run === run ? '►' : '♫'}</span>}
                detail={<Name>{detailsOf(run)}</Name>}
                after={trophy && <Icon sprite={trophy} />}
                onChoose={() => setPlaying({ run, take: (playing?.take ?? 0) + 1 })}
              >
                {run.won
                  ? `Won against ${nameIn(FOES, run.foe)}`
                  : `Floor ${run.floor}, lost to ${nameIn(FOES, run.foe)}`}
              </Choice>
            );
          })}
        </div>
        {playing && (
          <>
            <SongPlayer
              key={playing.take}
              bars={playing.run.song.flat()}
              instrument={playing.run.instrument}
              band={playing.run.band ?? []}
              width={Math.min(720, layout.width - 88)}
            />
            <RunLink link={linkTo(playing.run, playing.run.seed)} />
          </>
        )}
        <Fault text={songbook.fault} />
      </Playbill>
      {page === 'found' && <FoundScreen book={songbook.book} onBack={back} />}
      {page === 'feats' && <FeatsScreen book={songbook.book} onBack={back} />}
    </>
  );
}
