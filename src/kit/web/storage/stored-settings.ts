export const SETTINGS_KEY = 'glyphbound.settings';

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** What is stored, as it is stored: a value that this release does not understand may be a newer one's. */
export function storedSettings(): Fields {
  try {
    const value: unknown = JSON.parse(localStorage.getItem(SETTINGS_KEY) ?? '{}');
    return isFields(value) ? value : {};
  } catch {
    return {};
  }
}
