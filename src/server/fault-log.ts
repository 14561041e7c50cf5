/** Logs a fault on our side, but only once a minute while the same fault lasts. */
export function faultLog(what: string) {
  let last = { message: '', at: 0 };
  return (error: unknown) => {
    const message = error instanceof Error ? error.message : String(error);
    if (message === last.message && Date.now() - last.at < 60_000) return;
    last = { message, at: Date.now() };
    console.error(`${new Date().toISOString()} ${what}: ${message}`);
  };
}
