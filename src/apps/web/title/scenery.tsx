import type { VNode } from 'preact';
import { Backdrop } from '../../../kit/web/ui/picture.tsx';
import { paintNightScenery, paintTitle } from './title.ts';

/** The scene composes itself for any shape, so a narrow window need not shrink it. */
const LEAST = { width: 340, height: 280 };

/** The night camp that stands behind the title and the screens around it. */
export function Scenery({ hasLogo = false }: { readonly hasLogo?: boolean }): VNode {
  return <Backdrop draw={hasLogo ? paintTitle : paintNightScenery} least={LEAST} frameRate={20} />;
}
