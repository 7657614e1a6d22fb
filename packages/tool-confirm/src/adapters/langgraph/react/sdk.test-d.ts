import { useStream as useOlderStream } from '@langchain/langgraph-sdk/react'
import { useStream } from '@langchain/react'
import type { createAgent } from 'langchain'
import { useStreamApprovals } from './index.ts'

export function useEach(): void {
  const options = { assistantId: 'agent' }
  useStreamApprovals(useStream(options))
  useStreamApprovals(useStream<ReturnType<typeof createAgent>>(options))
  useStreamApprovals(useOlderStream(options))
}
