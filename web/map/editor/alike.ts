/** The server orders members its own way, and fills in or leaves out those that say nothing. */
function essence(_: string, value: unknown): unknown {
  if (!value || typeof value !== "object" || Array.isArray(value)) return value;
  const said = Object.entries(value).filter(([, member]) => member);
  return Object.fromEntries(said.sort(([a], [b]) => a.localeCompare(b)));
}

export function alike(a: unknown, b: unknown): boolean {
  return JSON.stringify(a, essence) === JSON.stringify(b, essence);
}
