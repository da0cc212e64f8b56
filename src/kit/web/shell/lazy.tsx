import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Choice } from '../ui/choice.tsx';
import { Screen } from '../ui/screen.tsx';
import { Message } from './message.tsx';

export type Lazy<Props> = ComponentType<Props> & {
  /** Fetches it ahead of need. */
  readonly preload: () => Promise<unknown>;
};

/** A screen whose code is fetched apart. `backOf` gives the way out for a player who has to wait for it. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  backOf?: (props: NoInfer<Props>) => () => void,
): Lazy<Props> {
  let Loaded: ComponentType<Props> | undefined;
  const preload = async (): Promise<unknown> => (Loaded ??= await load());

  function LazyScreen(props: Props): VNode | null {
    const [state, setState] = useState<'loading' | 'loaded' | 'failed'>('loading');
    useLayoutEffect(() => {
      if (state === 'loading' && !Loaded)
        preload().then(
          () => setState('loaded'),
          () => setState('failed'),
        );
    }, [state]);
    if (Loaded) return <Loaded {...props} />;
    const onBack = backOf?.(props);
    if (state === 'loading')
      return onBack ? <Screen label="Loading" onBack={onBack} caption="Loading..." hints={[['Esc', 'Back']]} /> : null;
    return (
      <Message title="Not downloaded" text="This screen could not be downloaded. Check the connection." onBack={onBack}>
        <Choice onChoose={() => setState('loading')}>Try again</Choice>
        {onBack && <Choice onChoose={onBack}>Back</Choice>}
      </Message>
    );
  }
  return Object.assign(LazyScreen, { preload });
}
