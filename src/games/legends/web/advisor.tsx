import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useDevice } from '../../../kit/web/input/device.ts';
import { Name } from '../../../kit/web/ui/text.tsx';
import { showPercent } from '../rules/combat.ts';
import type { Monster } from '../rules/monster.ts';
import type { Preview } from '../rules/state.ts';
import { describeCommand } from '../text/orders.ts';
import { conditionsOf, describeIntent, describeWays } from '../text/units.ts';
import { KeyButton } from './key-button.tsx';
import { MonsterFigure } from './portraits.tsx';
import type { Match } from './use-match.ts';

/** A sentence that may hold players' names, and so has no marks. Its numbers stand out. */
export function Numbered({ text }: { readonly text: string }): VNode {
  return (
    <bdi>
      {text.split(/(\+?\d+(?:\.\d+)?%?)/).map((part, at) => (at % 2 ? <span class="strong">{part}</span> : part))}
    </bdi>
  );
}

function Foe({ match: { view }, monster, preview, children }: AdvisorProps & { monster: Monster }): VNode {
  const most = Math.max(...view.previews.map(({ target, damage }) => (target === monster.id ? damage : 0)));
  const better = preview && !preview.spell && most > preview.damage ? `, or ${most} by spell` : '';
  const blow = preview
    ? `You deal ${preview.damage}${better} (${showPercent(preview.dodge)} miss).`
    : `Level ${monster.level} ${[monster.isElite ? `elite ${monster.family}` : monster.family, ...conditionsOf(monster)].join(', ')}.`;
  return (
    <>
      <MonsterFigure monster={monster} />
      <div>
        <p class="legends-line">
          <Name class="bad">{monster.name}</Name>
          <span class="large">
            <span class="bad">♥</span>
            {monster.hp}
            {preview && <span class="strong">→{Math.max(0, monster.hp - preview.damage)}</span>}
          </span>
        </p>
        <p class="dim">
          <Numbered text={`${blow} ${describeIntent(view, monster.id)}`} />
          {children}
        </p>
      </div>
    </>
  );
}

/** How the monster in question fights. */
export function Ways({ match, monster }: { readonly match: Match; readonly monster: Monster }): VNode {
  return <p class="legends-ways scrolls">{describeWays(match.view, monster).join(' ')}</p>;
}

/** A refusal or a hint, if there is one to show. */
export function noticeOf({ view, refusal, hint, takeHint }: Match): VNode | undefined {
  if (refusal)
    return (
      <p class="bad">
        ‼ <Name>{refusal}</Name>
      </p>
    );
  return (
    hint && (
      <p class="legends-hint">
        <Name class="note">{`Hint: ${describeCommand(view, hint)}.`}</Name>
        <KeyButton cap="H" name="Do it" onPress={takeHint} />
      </p>
    )
  );
}

interface AdvisorProps {
  readonly match: Match;
  readonly monster?: Monster;
  readonly preview?: Preview;
  /** What a second press on the picture would do, such as "attack". */
  readonly again?: string;
  /** What to say when no monster is in question. */
  readonly children: ComponentChildren;
}

/** The box that says what a blow would do, why something cannot be done, or what to try next. */
export function Advisor({ match, monster, preview, again, children }: AdvisorProps): VNode {
  const notice = noticeOf(match);
  const press = useDevice() === 'touch' ? 'Tap' : 'Click';
  const prompt = again && <span class="note">{` ${press} again to ${again}.`}</span>;
  return (
    <div class={`legends-advisor scrolls ${monster && !notice ? 'foe' : ''}`} role="status">
      {notice ??
        (monster ? (
          <Foe {...{ match, monster, preview }}>{prompt}</Foe>
        ) : (
          <p>
            {children}
            {prompt}
          </p>
        ))}
    </div>
  );
}

/** The newest line is at the bottom, and older ones slide out of the top. */
export function Log({ lines }: { readonly lines: readonly string[] }): VNode {
  const list = useRef<HTMLOListElement>(null);
  const showNewest = (): void => list.current?.scrollTo(0, list.current.scrollHeight);
  useLayoutEffect(showNewest, [lines]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(showNewest);
    observer.observe(list.current!);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="legends-log" role="log" aria-live="off" aria-label="Log">
      <ol ref={list} class="scrolls">
        {lines.map((line, at) => (
          <li key={at} class={at === lines.length - 1 ? '' : 'dim'}>
            <Numbered text={line} />
          </li>
        ))}
      </ol>
    </div>
  );
}
