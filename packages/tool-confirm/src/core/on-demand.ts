/** Code that is left out of a page's first load. */
export interface OnDemand<Part> {
  loaded?: Part
  /** Fetches it, unless it is here. After a failure, the next call tries again. */
  load: () => Promise<Part>
}

/** Wraps an `import()`, so that whoever comes after it has finished need not wait. */
export function onDemand<Part>(fetchPart: () => Promise<Part>): OnDemand<Part> {
  const part: OnDemand<Part> = { load: async () => (part.loaded ??= await fetchPart()) }
  return part
}
