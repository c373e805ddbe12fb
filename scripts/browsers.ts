/** The oldest browsers that pages and the offline file work in, as schools keep them. Safari's is iOS's too. */
export const OLDEST_BROWSERS = { chrome: 108, firefox: 115, safari: 15 };
