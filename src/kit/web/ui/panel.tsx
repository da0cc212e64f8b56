import type { ComponentChildren, VNode } from 'preact';
import { Name } from './text.tsx';

export interface PanelProps {
  readonly title?: string;
  /** Small text set into the top edge, on the right. */
  readonly aside?: ComponentChildren;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

export function Panel({ title, aside, class: extra = '', children }: PanelProps): VNode {
  return (
    <section class={`panel ${extra}`} aria-label={title}>
      {(title ?? aside) && (
        <div class="panel-head">
          {title && (
            <h2 class="panel-title">
              <Name>{title}</Name>
            </h2>
          )}
          {aside && <p class="panel-aside">{aside}</p>}
        </div>
      )}
      {children}
    </section>
  );
}
