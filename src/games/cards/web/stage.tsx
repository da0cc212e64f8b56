import type { ComponentChildren, VNode } from 'preact';
import { settings } from '../../../kit/web/storage/settings.ts';
import { Picture, type Painter } from '../../../kit/web/ui/picture.tsx';
import { FOES } from '../content/foes.ts';
import type { CardsView, FightView } from '../rules/view.ts';
import { drawStage } from '../scene/stage.ts';
import { BandParts, hasParts } from './band.tsx';
import { IntentTag, Statuses, Vitals } from './fighters.tsx';
import { px, type Layout } from './layout.ts';
import type { Playback } from './playback.ts';
import type { ShowTips } from './tips.ts';

/** The tallest and widest portrait, in its own pixels. */
const FIGURE = 50;

interface Props {
  readonly view: CardsView;
  readonly fight: FightView;
  readonly layout: Layout;
  readonly playback?: Playback;
  readonly showTips: ShowTips;
  readonly children: ComponentChildren;
}

/** The two performers, with their bars. */
export function Stage({ view, fight, layout, playback, showTips, children }: Props): VNode {
  const { width, inner, staffWidth, form } = layout;
  // Low boards are drawn at half the size, so that nobody loses their head.
  const unit = layout.floor < 140 ? 1 : layout.unit;
  const { standing, preview } = fight;
  const wing = form === 'upright' ? inner / 2 : (inner - staffWidth) / 2;
  const floor = layout.floor / unit;
  const middle = Math.round(((width - inner) / 2 + wing / 2) / unit);
  const headroom = floor - (form === 'wide' ? 32 : 18);
  const scale = Math.max(form === 'wide' ? 2 : 1, Math.floor(Math.min(headroom, wing / unit) / FIGURE));
  const draw: Painter = (list, size, time) =>
    drawStage(list, size, time, {
      instrument: view.instrument,
      band: view.band.map(({ id }) => id),
      foe: fight.foe,
      x: { bard: middle, foe: size.width - middle },
      floor,
      scale,
      calm: settings.reducedMotion,
      show: playback?.show,
      clock: playback?.clock.current,
    });

  const bars = playback?.past.at(-1)?.bars ?? standing;
  const coming = playback ? bars : preview;
  const gained = playback ? 0 : preview.block;
  const barWidth = Math.floor(wing / layout.unit - (form === 'wide' ? 20 : 6)) * layout.unit;
  return (
    <div class="stage">
      <Picture width={width / unit} height={floor} scale={unit} draw={draw} animated />
      <div class="stage-front" style={{ '--bars': px(barWidth) }}>
        {form !== 'wide' && hasParts(view, preview) && (
          <BandParts band={view.band} preview={preview} scale={1} showTips={showTips} />
        )}
        <IntentTag fight={fight} layout={layout} showTips={showTips} />
        <Statuses standing={standing} perks={view.perks} side="bard" showTips={showTips} />
        <Statuses standing={standing} perks={view.perks} side="foe" showTips={showTips} />
        <Vitals
          side="bard"
          name="Pip"
          health={bars.health}
          most={view.perks.maxHealth}
          next={coming.health}
          block={String(bars.block + gained)}
          width={barWidth}
          layout={layout}
        />
        <Vitals
          side="foe"
          name={FOES.get(fight.foe).name}
          health={bars.foeHealth}
          most={standing.foeMaxHealth}
          next={coming.foeHealth}
          block={String(bars.foeBlock)}
          width={barWidth}
          layout={layout}
        />
        {children}
      </div>
    </div>
  );
}
