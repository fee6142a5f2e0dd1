// Parts of the address that the desk keeps up to date without leaving the page.

export const asked = (name: string): string | null =>
  new URLSearchParams(location.search).get(name);

/** Null takes it out. */
export function putInAddress(name: string, value: string | null): void {
  if (asked(name) === value) return;
  const url = new URL(location.href);
  if (value === null) url.searchParams.delete(name);
  else url.searchParams.set(name, value);
  history.replaceState(history.state, "", url);
}
