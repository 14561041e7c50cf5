/** `nl-BE` falls back on `nl`, and a language with no catalogue on English. */
export function choose<Words extends { language: string }>(catalogues: Words[], wanted: string) {
  const find = (code?: string) => catalogues.find(({ language }) => language === code);
  return (find(wanted) ?? find(wanted.split('-')[0]) ?? find('en')) as Words;
}
