// The Songbook's pages of what has been found, and of feats.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Sprite } from '../../../glyphs/sprite.ts';
import { Button, Choice } from '../../../kit/web/ui/choice.tsx';
import { Icon } from '../../../kit/web/ui/picture.tsx';
import { CARDS } from '../content/cards.ts';
import { ENCOUNTERS } from '../content/encounters.ts';
import { FEATS, type Feat } from '../content/feats.ts';
import { FOES } from '../content/foes.ts';
import type { Keyword } from '../content/keywords.ts';
import { MUSICIANS } from '../content/musicians.ts';
import { plainCopy, textOf } from '../rules/voice.ts';
import { CARD_ICONS } from '../scene/card-icons.ts';
import { MUSICIAN_FIGURES } from '../scene/musicians.ts';
import { PORTRAITS } from '../scene/portraits.ts';
import { EVENT_PICTURES } from '../scene/road.ts';
import { Emblem, Playbill, Tips } from './frame.tsx';
import { findsOf, progressIn, type Songbook } from './records.ts';

interface Shelf {
  readonly kind: string;
  readonly title: string;
  readonly things: readonly (Keyword & { readonly id: string })[];
  readonly sprites: Readonly<Record<string, Sprite>>;
  readonly scale: number;
}

const SHELVES: readonly Shelf[] = [
  { kind: 'musician', title: 'Musicians', things: MUSICIANS.all, sprites: MUSICIAN_FIGURES, scale: 2 },
  {
    kind: 'card',
    title: 'Cards',
    things: CARDS.all.map((kind) => ({ ...kind, text: textOf(plainCopy(kind)) })),
    sprites: CARD_ICONS,
    scale: 2,
  },
  {
    kind: 'foe',
    title: 'Foes',
    things: FOES.all.filter((foe) => !foe.teaches).map((foe) => ({ ...foe, text: foe.habit })),
    sprites: PORTRAITS,
    scale: 1,
  },
  {
    kind: 'event',
    title: 'Events',
    things: ENCOUNTERS.all.map((event) => ({ ...event, text: event.story })),
    sprites: EVENT_PICTURES,
    scale: 2,
  },
];

interface Props {
  readonly book: Songbook;
  readonly onBack: () => void;
}

export function FoundScreen({ book, onBack }: Props): VNode {
  const [tips, showTips] = useState<Keyword[]>([]);
  const finds = findsOf(book);
  const shelf = ({ kind, title, things, sprites, scale }: Shelf): VNode => {
    const found = things.filter(({ id }) => finds.has(`${kind}:${id}`));
    return (
      <section key={kind} aria-label={title}>
        <h3 class="strong">
          {title}: {found.length} of {things.length}
        </h3>
        <div class="finds">
          {found.map((thing) => (
            <Button key={thing.id} label={thing.name} onPoint={() => showTips([thing])}>
              <Icon sprite={sprites[thing.id]!} scale={scale} />
            </Button>
          ))}
          {things.slice(found.length).map(({ id }) => (
            <span key={id} class="dim" aria-hidden="true">
              ?
            </span>
          ))}
        </div>
      </section>
    );
  };
  return (
    <Playbill title="Found" class="full" onBack={onBack}>
      <div class="scrolls">{SHELVES.map(shelf)}</div>
      <Tips tips={tips}>
        <p class="dim">All that your finished runs have met.</p>
      </Tips>
    </Playbill>
  );
}

export function prizesOf({ musician, cards }: Feat): string {
  return `the ${MUSICIANS.get(musician).name}, and the cards ${cards.map((id) => CARDS.get(id).name).join(' and ')}`;
}

export function FeatsScreen({ book, onBack }: Props): VNode {
  const done = FEATS.all.filter((feat) => progressIn(book.runs, feat) >= feat.goal);
  return (
    <Playbill title="Feats" aside={`${done.length} of ${FEATS.all.length}`} onBack={onBack}>
      <div class="scrolls">
        {FEATS.all.map((feat) => (
          <Choice
            key={feat.id}
            icon={<Emblem sprite={MUSICIAN_FIGURES[feat.musician]!} />}
            detail={`${feat.text}. Unlocks ${prizesOf(feat)}.`}
            after={
              done.includes(feat) ? (
                <span class="good">Done</span>
              ) : (
                <small>
                  {progressIn(book.runs, feat)}/{feat.goal}
                </small>
              )
            }
          >
            {feat.name}
          </Choice>
        ))}
      </div>
    </Playbill>
  );
}
