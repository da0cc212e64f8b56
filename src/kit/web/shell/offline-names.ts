// What a page and the service worker agree on. A page of one build meets the worker of the next, so these never change.

/** The cache that holds the files of earlier builds. */
export const EARLIER_BUILDS = 'glyphbound-earlier-builds';
/** The type of the message that has a waiting worker replace the running one. */
export const TAKE_OVER = 'SKIP_WAITING';
