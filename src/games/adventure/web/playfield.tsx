import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { unstarred } from '../../../core/markup.ts';
import { Choice } from '../../../kit/web/ui/choice.tsx';
import { Key } from '../../../kit/web/ui/key.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { useRoom } from '../../../kit/web/ui/scale.ts';
import { Screen } from '../../../kit/web/ui/screen.tsx';
import { useKeyed } from '../../../kit/web/ui/text.tsx';
import {
  BagScreen,
  CraftScreen,
  DialogBox,
  EndingScreen,
  GoodsCard,
  LetterScreen,
  LetterStrip,
  MapScreen,
  QuestScreen,
} from './lazy-screens.ts';
import type { Loop } from './loop.ts';
import { isTall } from './tall-dialog.ts';
import { TouchControls } from './touch-controls.tsx';
import './adventure.css';
import './dialog.css';
import './ending.css';
import './items.css';
import './quests.css';

export interface PlayfieldProps {
  readonly loop: Loop;
  /** Leaves by the grey portal. */
  readonly onOnline?: () => void;
  /** Whether the hero takes orders while no menu or dialog is open. By default a ghost does not. */
  readonly hasControls?: boolean;
  /** Lies over the world, and under the controls and every screen. */
  readonly hud?: ComponentChildren;
  /** Stands above the log, on the left. */
  readonly beside?: ComponentChildren;
  /** Further screens. */
  readonly children?: ComponentChildren;
}

/** The world, its controls, and the screens that a hero has in any kind of play. */
export function Playfield({
  loop,
  hasControls = !loop.canRespawn,
  hud,
  beside,
  onOnline,
  children,
}: PlayfieldProps): VNode {
  // The map is as large as the window allows, and the buttons say how much of it they take.
  useRoom();
  const keyed = useKeyed();
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    loop.start(canvas.current!);
    return () => loop.stop();
  }, []);

  const { view, menu, log } = loop;
  const { goal, dialog, hero } = view;
  return (
    <>
      <canvas ref={canvas} class="display" role="img" aria-label={view.zone.name} />
      <p class="spoken" role="status">
        {`${unstarred(goal.text)}${goal.need > 1 ? ` ${goal.count}/${goal.need}` : ''}`}
      </p>
      {hud}
      {hasControls && !menu && !dialog && <TouchControls loop={loop} />}
      <div class="side-column">
        {beside}
        {(hero.found || hero.words.length > 0) && !loop.isCovered && !dialog && !view.ending && (
          <LetterStrip loop={loop} />
        )}
        {view.floor && !loop.isCovered && !dialog && <GoodsCard loop={loop} />}
        <div class="adventure-log" role="log" hidden={loop.isCovered || isTall(dialog)}>
          {log.map(({ id, text, mood }) => (
            <p key={id} class={mood}>
              {keyed(text)}
            </p>
          ))}
        </div>
      </div>
      {dialog && <DialogBox dialog={dialog} hero={hero} loop={loop} onOnline={onOnline} />}
      {view.ending && !dialog && !menu && <EndingScreen ending={view.ending} loop={loop} />}
      {menu === 'bag' && <BagScreen loop={loop} />}
      {menu === 'craft' && <CraftScreen loop={loop} />}
      {menu === 'letters' && <LetterScreen loop={loop} />}
      {menu === 'map' && view.map && <MapScreen loop={loop} map={view.map} />}
      {menu === 'quests' && <QuestScreen loop={loop} />}
      {children}
    </>
  );
}

export function DeathScreen({ loop, children }: Pick<PlayfieldProps, 'loop' | 'children'>): VNode {
  const { hero, difficulty } = loop.view;
  return (
    <Screen label="Death" class="low" onBack={() => loop.open('pause')}>
      <Panel title={`Slain by ${hero.fate!.cause}`} class="fate">
        <p class="dim">
          {difficulty === 'easy' || hero.fate!.keepsAll
            ? 'You keep all that you carry.'
            : 'Your bag and coins wait at your tombstone. The pointer leads back to it.'}
        </p>
        {children}
        <Choice onChoose={() => loop.send({ type: 'respawn' })} after={<Key cap="Enter" />}>
          Return at the halo
        </Choice>
        <Choice onChoose={() => loop.open('pause')} after={<Key cap="Esc" />}>
          Menu
        </Choice>
      </Panel>
    </Screen>
  );
}
