import { useReducer } from 'preact/hooks';

/** Returns a function that draws the component again, for one that shows something kept outside it. */
export function useRedraw(): () => void {
  return useReducer((count: number) => count + 1, 0)[1] as () => void;
}
