import { onTestFinished, vi } from 'vitest'
import { messageOf } from '../../src/core/values.ts'
import type { GateOptions } from '../../src/server/index.ts'
import { setup } from './harness.ts'

/** `setup`, with a gate that puts a store's own words in its refusals and logs nothing. */
export function setupUnmasked(options: GateOptions = {}) {
  const logging = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => logging.mockRestore())
  return setup({ onError: messageOf, ...options })
}
