/** A form's values without the inputs left empty, since "" is not a date or an id to the API. */
export function filled<T extends object>(values: T): Partial<T> {
  return Object.fromEntries(
    Object.entries(values).filter(([, value]) => value !== ""),
  ) as Partial<T>;
}
