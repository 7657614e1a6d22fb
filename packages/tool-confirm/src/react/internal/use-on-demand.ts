'use client'
import { useEffect, useState, useSyncExternalStore } from 'react'
import type { OnDemand } from '../../core/on-demand.ts'

/** The `subscribe` of a value that no event changes. */
export const neverChanges = (): (() => void) => () => {}

/**
 * Loads a part while it is wanted. It neither suspends nor throws, so the buttons around it stay.
 * After a failure, it tries again when the part is next wanted.
 */
export function useOnDemand<Part>(
  part: OnDemand<Part>,
  isWanted: boolean,
): { loaded: Part | undefined; failed: boolean } {
  const [result, setResult] = useState<'loaded' | 'failed'>()
  // A server loads nothing, so a page that hydrates must first draw what the server did.
  const loaded = useSyncExternalStore(
    neverChanges,
    () => part.loaded,
    () => undefined,
  )
  const isMissing = isWanted && !loaded
  useEffect(() => {
    if (!isMissing) return
    part.load().then(
      () => setResult('loaded'),
      () => setResult('failed'),
    )
  }, [part, isMissing])
  return { loaded, failed: result === 'failed' }
}
