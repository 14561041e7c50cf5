/** The oldest browsers that the pages work in. index.html names them too, for those that cannot even read this. */
export const OLDEST_BROWSERS = 'Chrome 111, Edge 111, Safari 16.4, Firefox 125';

/** The first came with that Chrome and that Safari, and the second with that Firefox. */
export const isSupportedBrowser = () => 'isWellFormed' in String.prototype && 'Segmenter' in Intl;
