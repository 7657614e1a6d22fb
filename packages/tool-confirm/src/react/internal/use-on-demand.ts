'use client'
import { useEffect, useState } from 'react'
import type { OnDemand } from '../../core/on-demand.ts'

/**
 * Loads a part while it is wanted. It neither suspends nor throws, so the buttons around it stay.
 * After a failure, it tries again when the part is next wanted.
 */
export function useOnDemand<Part>(
  part: OnDemand<Part>,
  isWanted: boolean,
): { loaded: Part | undefined; failed: boolean } {
  const [result, setResult] = useState<'loaded' | 'failed'>()
  const isMissing = isWanted && !part.loaded
  useEffect(() => {
    if (!isMissing) return
    part.load().then(
      () => setResult('loaded'),
      () => setResult('failed'),
    )
  }, [part, isMissing])
  return { loaded: part.loaded, failed: result === 'failed' }
}
