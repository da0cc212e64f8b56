import type { VNode } from 'preact';
import { Button, Choice } from '../../../kit/web/ui/choice.tsx';
import { Icon } from '../../../kit/web/ui/picture.tsx';
import { useSelection } from '../../../kit/web/ui/selection.ts';
import { AUGMENTS } from '../content/augments.ts';
import { keywordsOf } from '../content/keywords.ts';
import { MUSICIANS } from '../content/musicians.ts';
import { BAND_SIZE, PLAIN_HYPE, hypeText, type Member } from '../rules/band.ts';
import { describeGains } from '../rules/terms.ts';
import type { Preview } from '../rules/preview.ts';
import type { CardsView } from '../rules/view.ts';
import { AUGMENT_ICONS } from '../scene/marks.ts';
import { MUSICIAN_FIGURES } from '../scene/musicians.ts';
import { memberText } from '../text/fight.ts';
import { Commit, Emblem, Playbill } from './frame.tsx';
import type { ShowTips } from './tips.ts';

/** Heads and shoulders. */
const FACE = { x: -9, y: -24, width: 18, height: 18 };

export function hasParts({ band }: CardsView, { hype }: Preview): boolean {
  return band.length > 0 || hype !== PLAIN_HYPE;
}

interface PartsProps {
  readonly band: readonly Member[];
  readonly preview: Preview;
  readonly scale: number;
  readonly showTips: ShowTips;
}

/** The Hype of the tune on the staff, and what each musician adds to it. */
export function BandParts({ band, preview, scale, showTips }: PartsProps): VNode {
  const hype = `x${hypeText(preview.hype)}`;
  return (
    <div class="parts" role="group" aria-label="Band">
      <Button
        class={`part hype ${preview.hype > PLAIN_HYPE ? 'lit' : ''}`}
        label={`Hype ${hype}`}
        onPoint={() => showTips(keywordsOf(['hype']))}
      >
        <span class="large">{hype}</span>
        <span class="hype-word">Hype</span>
      </Button>
      {band.map((member, seat) => {
        const { name, keywords } = MUSICIANS.get(member.id);
        const part = preview.parts[seat]!;
        return (
          <Button
            key={member.id}
            class={`part ${part ? 'lit' : ''}`}
            label={`${name}: ${part || 'sits out'}`}
            onPoint={() => showTips([{ name, text: `${memberText(member)}.` }, ...keywordsOf(keywords)])}
          >
            <Icon sprite={MUSICIAN_FIGURES[member.id]!} box={FACE} scale={scale} />
            <span>{part || '-'}</span>
          </Button>
        );
      })}
    </div>
  );
}

export function BandScreen({ view, onBack }: { readonly view: CardsView; readonly onBack: () => void }): VNode {
  const { band, gains } = view;
  const augment = view.augment === null ? undefined : AUGMENTS.get(view.augment);
  const gifts = describeGains(gains);
  return (
    <Playbill title="Your band" aside={`${band.length} of ${BAND_SIZE}`} onBack={onBack}>
      <div class="scrolls">
        {band.length === 0 && <p class="dim">A musician offers to join after each boss and each elite.</p>}
        {band.map((member) => (
          <Choice key={member.id} icon={<Emblem sprite={MUSICIAN_FIGURES[member.id]!} />} detail={memberText(member)}>
            {MUSICIANS.get(member.id).name}
          </Choice>
        ))}
        {augment && (
          <Choice icon={<Emblem sprite={AUGMENT_ICONS[augment.id]!} />} detail={augment.text}>
            {augment.name}
          </Choice>
        )}
        {gifts.length > 0 && <Choice detail={gifts.join('. ')}>From the road</Choice>}
      </div>
    </Playbill>
  );
}

interface ReplaceProps {
  readonly band: readonly Member[];
  readonly joining: string;
  readonly onReplace: (leaving: string) => void;
  readonly onBack: () => void;
}

export function ReplaceScreen({ band, joining, onReplace, onBack }: ReplaceProps): VNode {
  const { selected, of } = useSelection(band[0]!.id);
  const { name, text } = MUSICIANS.get(joining);
  return (
    <Playbill
      title="Who leaves?"
      onBack={onBack}
      buttons={<Commit verb="Replace" what={MUSICIANS.get(selected).name} onChoose={() => onReplace(selected)} />}
    >
      <p class="dim">
        <span class="good">{name} joins:</span> {text}.
      </p>
      <div class="scrolls">
        {band.map((member) => (
          <Choice
            key={member.id}
            {...of(member.id)}
            icon={<Emblem sprite={MUSICIAN_FIGURES[member.id]!} />}
            detail={memberText(member)}
            onChoose={() => onReplace(member.id)}
          >
            {MUSICIANS.get(member.id).name}
          </Choice>
        ))}
      </div>
    </Playbill>
  );
}
