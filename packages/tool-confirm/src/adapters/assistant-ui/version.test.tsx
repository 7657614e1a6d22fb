import { renderHook } from '@testing-library/react'
import { expect, it, vi } from 'vitest'
import { useThreadApprovals } from './index.ts'

// Up to 0.14, a scope is a bare function.
vi.mock('@assistant-ui/react', () => ({ useAui: () => ({ thread: () => ({}) }) }))

it('names the range, on a release from before 0.15', () => {
  expect(() => renderHook(() => useThreadApprovals())).toThrow('"@assistant-ui/react" at ^0.15.0')
})
