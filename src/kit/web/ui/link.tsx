import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './choice.tsx';

/** Copies the link that is shown beside a pressed button. A page without TLS has no clipboard, so there it is selected. */
export async function copyLink({ currentTarget }: MouseEvent): Promise<'copied' | 'selected'> {
  const link = (currentTarget as Element).closest('.panel')!.querySelector('.link')!;
  try {
    await navigator.clipboard.writeText(link.textContent);
    return 'copied';
  } catch {
    getSelection()?.selectAllChildren(link);
    link.scrollIntoView({ block: 'nearest' });
    return 'selected';
  }
}

export function RunLink({ link }: { readonly link: string }): VNode {
  return (
    <p class="dim">
      Share this run: <span class="link note">{link}</span>
    </p>
  );
}

/** Copies the `RunLink` of its panel, and says how that went. */
export function CopyRunLink(look: { readonly class: string }): VNode {
  const [outcome, setOutcome] = useState<string>();
  return (
    <Button {...look} onChoose={(event) => void copyLink(event).then(setOutcome)}>
      <span aria-live="polite">{outcome ? `Link ${outcome}` : 'Copy the link'}</span>
    </Button>
  );
}
