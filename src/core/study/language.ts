/** Dutch in any region, such as `nl-BE`. */
export const isDutch = (language?: string) => language?.split('-')[0] === 'nl';
