import type { ComponentChildren, VNode } from 'preact';
import type { Sprite } from '../../../glyphs/sprite.ts';
import { Question, type QuestionProps } from '../../../kit/web/shell/message.tsx';
import { settings } from '../../../kit/web/storage/settings.ts';
import { Button, type Pressable } from '../../../kit/web/ui/choice.tsx';
import { Key } from '../../../kit/web/ui/key.tsx';
import { Panel, type PanelProps } from '../../../kit/web/ui/panel.tsx';
import { Backdrop, Icon, type Painter } from '../../../kit/web/ui/picture.tsx';
import { Screen, type ScreenProps } from '../../../kit/web/ui/screen.tsx';
import type { Keyword } from '../content/keywords.ts';
import { drawAudience } from '../scene/audience.ts';
import { drawStage, type Scene } from '../scene/stage.ts';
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
export function Wings({
  instrument,
  band,
  foe,
  ovation,
}: Pick<Scene, 'instrument' | 'band' | 'foe'> & { ovation?: boolean }): VNode {
  const draw: Painter = (list, size, time) => {
    const side = Math.round(size.width * 0.11);
    const x = { bard: side, foe: size.width - side };
    drawStage(list, size, time, {
      instrument,
      band,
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

/** A small picture at the head of a row. Its box is the same whatever it shows. */
export function Emblem({ sprite }: { readonly sprite: Sprite }): VNode {
  return (
    <span class="emblem">
      <Icon sprite={sprite} />
    </span>
  );
}

export function Tips({ tips, children }: { tips: readonly Keyword[]; children?: ComponentChildren }): VNode {
  return (
    <div class="tips scrolls">
      {tips.length === 0 && children}
      {tips.map(({ name, text }) => (
        <p key={name}>
          <span class="strong">{name}:</span> {text}
        </p>
      ))}
    </div>
  );
}

export function BackButton({ onBack, children = 'Back' }: { onBack: () => void; children?: string }): VNode {
  return (
    <Button class="menu-button" onChoose={onBack}>
      <Key cap="Esc" /> {children}
    </Button>
  );
}

interface CommitProps extends Pressable {
  readonly verb: string;
  /** What is selected. */
  readonly what: string;
}

/** The second step of a choice. Its size never changes, so nothing moves when the selection does. */
export function Commit({ verb, what, ...button }: CommitProps): VNode {
  return (
    <Button {...button} class="commit second-step">
      <span>{verb}</span> <small>{what}</small>
    </Button>
  );
}

/** A question that hides the table. */
export function GigQuestion(question: Omit<QuestionProps, 'instead'>): VNode {
  return (
    <div class="gig-question">
      <Question {...question} instead="No, go back" />
    </div>
  );
}

interface PlaybillProps extends Pick<PanelProps, 'aside' | 'class' | 'children'> {
  readonly title: string;
  readonly onBack: () => void;
  /** What going back is called. */
  readonly back?: string;
  /** Buttons beside that one. */
  readonly buttons?: ComponentChildren;
}

/** A menu over the table, with the way back at its foot. */
export function Playbill({ title, aside, class: extra = '', onBack, back, buttons, children }: PlaybillProps): VNode {
  return (
    <CardsScreen label={title} class="veiled" onBack={onBack}>
      <Panel title={title} aside={aside} class={`playbill ${extra}`}>
        {children}
        <div class="playbill-foot">
          <BackButton onBack={onBack}>{back}</BackButton>
          {buttons}
        </div>
      </Panel>
    </CardsScreen>
  );
}
