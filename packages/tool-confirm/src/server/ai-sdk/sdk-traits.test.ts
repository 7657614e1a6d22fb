import { expect, it, vi } from 'vitest'
import { sdk } from '../../../test/ai-sdk-backend.ts'
import { sdkTraits } from './sdk-traits.ts'

it('finds how the installed release treats an answer', async () => {
  expect(await sdkTraits()).toEqual({
    takesResponses: sdk !== 'ai-6',
    keepsSignature: sdk === 'newest',
    findsEarlierCalls: sdk === 'ai-7.0',
  })
})

it('names the range, on a release that knows no approvals', async () => {
  vi.resetModules()
  vi.doMock('ai', () => ({ readUIMessageStream: () => [{ parts: [{ toolCallId: 'call' }] }] }))
  const old = await import('./sdk-traits.ts')
  await expect(old.sdkTraits()).rejects.toThrow('^6.0.0 || ^7.0.0')
})
