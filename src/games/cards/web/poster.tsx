import type { ComponentChildren, VNode } from 'preact';

/** One of a few large choices. They stand side by side where there is room. */
export function Poster({
  art,
  name,
  children,
}: {
  art: ComponentChildren;
  name: string;
  children: ComponentChildren;
}): VNode {
  return (
    <>
      <span class="poster-art">{art}</span>
      <span class="poster-text">
        <span class="large strong">{name}</span>
        {children}
      </span>
    </>
  );
}
