import { useLayoutEffect } from 'preact/hooks';
import { isControl, meaningOf } from '../../kit/web/input/bindings.ts';
import { noteChoice } from '../../kit/web/input/gestures.ts';
import { promptedCode } from '../../kit/web/input/layout.ts';
import { isShortcut } from '../../kit/web/ui/keys.ts';
import { isScreenOpen } from '../../kit/web/ui/screen.tsx';
import type { Tool } from './modes/face.ts';
import type { OnlineLoop } from './online-loop.ts';

/** Rebinding moves only the game's controls. Any other tool keeps the key that its button shows. */
function toolFor(pressed: string, tools: readonly Tool[]): Tool | undefined {
  return tools.find(({ code }) => code !== undefined && code === (isControl(code) ? meaningOf(pressed) : pressed));
}

export function useToolKeys(loop: OnlineLoop, tools: readonly Tool[]): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const tool = toolFor(promptedCode(event), tools);
      if (!tool || event.repeat || event.defaultPrevented || isScreenOpen() || isShortcut(event)) return;
      event.preventDefault();
      noteChoice();
      loop.use(tool);
    };
    // Before the world's keys, which would take a first press on an unknown layout for the key in its position.
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  });
}
