import type { ComponentChildren, VNode } from 'preact';

export interface PanelProps {
  readonly title?: string;
  /** Small text set into the top edge, on the right. */
  readonly aside?: ComponentChildren;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

export function Panel({ title, aside, class: extra = '', children }: PanelProps): VNode {
  return (
    <section class={`panel ${title ? 'titled' : ''} ${extra}`} aria-label={title}>
      {title && <h2 class="panel-title">{title}</h2>}
      {aside && <p class="panel-aside">{aside}</p>}
      {children}
    </section>
  );
}
