'use client'
import { useQueryClient } from '@tanstack/react-query'

/** Throws on TanStack Query 4, whose paging and cache options differ without any error. */
export function useVersionCheck(): void {
  // Version 5 removed the logger.
  if ('getLogger' in useQueryClient()) {
    throw new Error('tool-confirm/query needs @tanstack/react-query ^5.0.0, and found version 4.')
  }
}
