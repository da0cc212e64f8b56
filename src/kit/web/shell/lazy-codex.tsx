import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CodexScreen } from '../../../apps/web/codex/codex-screen.tsx';
import { Choice } from '../ui/choice.tsx';
import { Screen } from '../ui/screen.tsx';
import { Message } from './message.tsx';

/** The codex holds every game's content, so it is fetched only when it is opened. */
export function LazyCodex({ onBack }: { readonly onBack: () => void }): VNode {
  const [codex, setCodex] = useState<{ CodexScreen: typeof CodexScreen } | 'failed'>();
  useEffect(() => void import('../../../apps/web/codex/codex-screen.tsx').then(setCodex, () => setCodex('failed')), []);
  if (!codex)
    return <Screen label="Loading" onBack={onBack} caption="Opening the codex..." hints={[['Esc', 'Back']]} />;
  if (codex !== 'failed') return <codex.CodexScreen onBack={onBack} />;
  return (
    <Message
      title="No codex"
      text="It could not be downloaded. Check the connection, and reload the page."
      onBack={onBack}
    >
      <Choice onChoose={onBack}>Back</Choice>
    </Message>
  );
}
