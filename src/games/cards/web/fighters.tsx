import type { VNode } from 'preact';
import { DARK_GREY, LIGHT_GREEN, LIGHT_RED, BLACK, WHITE } from '../../../glyphs/palette.ts';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { Icon, Picture, type Painter } from '../../../kit/web/ui/picture.tsx';
import { FOES } from '../content/foes.ts';
import { keywordsOf } from '../content/keywords.ts';
import { describeIntent, keywordIdsOfIntent } from '../rules/foe.ts';
import type { Perks } from '../rules/perks.ts';
import type { Standing } from '../rules/standing.ts';
import type { FightView } from '../rules/view.ts';
import { TYPE_MARKS } from '../scene/marks.ts';
import { statusesOf } from '../text/fight.ts';
import type { Layout } from './layout.ts';
import type { ShowTips } from './tips.ts';

/** Room for the numbers beside a health bar, in stage pixels. */
const BESIDE_BAR = { wide: 44, upright: 42, sideways: 0 };

interface VitalsProps {
  readonly side: 'bard' | 'foe';
  readonly name: string;
  readonly health: number;
  readonly most: number;
  /** The health that the preview leaves. */
  readonly next: number;
  readonly block: string;
  readonly width: number;
  readonly layout: Layout;
}

export function Vitals({ side, name, health, most, next, block, width, layout }: VitalsProps): VNode {
  const { unit, form } = layout;
  const colour = side === 'bard' ? LIGHT_GREEN : LIGHT_RED;
  const draw: Painter = (list, size) => {
    const [kept, whole] = [Math.min(health, next), Math.max(health, next)].map((part) =>
      Math.ceil((size.width * part) / most),
    ) as [number, number];
    list.fill(0, 0, size.width, size.height, DARK_GREY, '▒');
    list.fill(0, 0, kept, size.height, colour);
    if (whole === kept) return;
    list.fill(kept, 0, whole - kept, size.height, WHITE);
    list.fill(kept + 1, 1, Math.max(0, whole - kept - 2), size.height - 2, BLACK);
    list.fill(kept + 1, 1, Math.max(0, whole - kept - 2), size.height - 2, colour, '▒');
  };
  const isLong = (name.length + 3 + 2 * String(most).length) * 9 * unit > width;
  return (
    <div class={`vitals of-${side}`} role="group" aria-label={`${name}: ${health} of ${most} health, ${block} block`}>
      <p class={isLong ? '' : 'large'}>{name}</p>
      <p class="vitals-health">
        <span class="large">{health}</span>
        {next === health ? <span class="dim">/{most}</span> : <span class="strong">→{next}</span>}
      </p>
      <Picture
        width={Math.floor(width / unit) - BESIDE_BAR[form]}
        height={form === 'wide' ? 10 : 7}
        scale={unit}
        draw={draw}
      />
      <p class={`vitals-block large ${block === '0' ? 'dim' : 'note'}`}>
        <Icon sprite={TYPE_MARKS.defense} scale={form === 'wide' ? unit : 1} />
        {block}
      </p>
    </div>
  );
}

/** The foe's next move, as the tune on the staff would leave it. */
export function IntentTag({
  fight,
  layout,
  showTips,
}: {
  fight: FightView;
  layout: Layout;
  showTips: ShowTips;
}): VNode {
  const { intent, preview } = fight;
  const [main, ...others] = describeIntent(preview.answer ?? intent);
  const hasChanged = preview.answer !== null && intent.hits > 0 && preview.answer.damage !== intent.damage;
  const notes = [...(hasChanged ? [`was ${intent.damage}`] : []), ...others, ...(preview.answer ? [] : ['Stopped!'])];
  const { name, habit } = FOES.get(fight.foe);
  const about = { name: 'Intent', text: 'What the foe will do after your tune. Its attacks grow every third turn.' };
  return (
    <Button
      class={`intent ${preview.answer ? '' : 'stopped'}`}
      onPoint={() => showTips([{ name, text: habit }, about, ...keywordsOf(keywordIdsOfIntent(intent))])}
    >
      <span class="intent-main large">
        {layout.form === 'wide' && (
          <Icon sprite={TYPE_MARKS[intent.hits > 0 ? 'attack' : 'defense']} scale={layout.unit} />
        )}
        <span>{main}</span>
      </span>
      {notes.length > 0 && <span class="intent-notes">{notes.join(', ')}</span>}
    </Button>
  );
}

export function Statuses({
  standing,
  perks,
  side,
  showTips,
}: {
  standing: Standing;
  perks: Perks;
  side: 'bard' | 'foe';
  showTips: ShowTips;
}): VNode {
  return (
    <p class={`statuses of-${side}`}>
      {Object.entries(statusesOf(standing, perks, side)).map(([id, status]) => (
        <Button key={status} class="status" onPoint={() => showTips(keywordsOf([id]))}>
          {status}
        </Button>
      ))}
    </p>
  );
}
