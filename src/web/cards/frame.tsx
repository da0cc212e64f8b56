import type { ComponentChildren, VNode } from 'preact';
import type { Keyword } from '../../cards/content/keywords.ts';
import { drawAudience } from '../../scenes/cards/audience.ts';
import { drawStage } from '../../scenes/cards/stage.ts';
import { settings } from '../storage/settings.ts';
import { Backdrop, type Painter } from '../ui/picture.tsx';
import { Screen, type ScreenProps } from '../ui/screen.tsx';
import { useLayout, variablesOf } from './layout.ts';

/** A screen that has the table's measurements. */
export function CardsScreen({ children, class: extra = '', ...screen }: ScreenProps): VNode {
  const layout = useLayout();
  return (
    <div class={`gig ${layout.form}`} style={variablesOf(layout)}>
      <Screen {...screen} class={extra}>
        {children}
      </Screen>
    </div>
  );
}

/** The stage behind the menus between fights. */
export function Wings({ instrument, foe, ovation }: { instrument: string; foe?: string; ovation?: boolean }): VNode {
  const draw: Painter = (list, size, time) => {
    const side = Math.round(size.width * 0.11);
    const x = { bard: side, foe: size.width - side };
    drawStage(list, size, time, {
      instrument,
      foe,
      x,
      floor: size.height - 28,
      scale: foe ? 2 : 3,
      calm: settings.reducedMotion,
    });
    drawAudience(list, size, settings.reducedMotion ? 0 : time, ovation);
  };
  return <Backdrop draw={draw} />;
}

export function Tips({ tips, children }: { tips: readonly Keyword[]; children?: ComponentChildren }): VNode {
  return (
    <div class="tips">
      {tips.length === 0 && children}
      {tips.map(({ name, text }) => (
        <p key={name}>
          <span class="strong">{name}:</span> {text}
        </p>
      ))}
    </div>
  );
}

export function Fault({ text }: { readonly text?: string }): VNode | null {
  return text === undefined ? null : (
    <p class="bad" role="alert">
      ‼ {text}
    </p>
  );
}
