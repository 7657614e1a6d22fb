'use client'
import { useInsertionEffect, useRef } from 'react'

/** A ref that holds the last committed value, for a stable function to read when it is called. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value)
  // Runs before any other effect, so a child that calls from its own sees the new value.
  useInsertionEffect(() => {
    latest.current = value
  })
  return latest
}
