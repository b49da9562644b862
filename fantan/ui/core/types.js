// The types that every widget speaks of. This file is no module, so they need no import.

/** @typedef {(action: string, details?: Record<string, unknown>) => void} Send */
/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */
