import { readUIMessageStream, type UIMessageChunk } from 'ai'
import { toolParts } from '../../protocol/call-record/history.ts'
import type { Part } from '../../protocol/call-record/types.ts'

/** How the installed SDK treats an approval. It differs within a major version, which it does not export. */
export interface SdkTraits {
  /** A stream can answer an approval. Version 6 has no such part. */
  takesResponses: boolean
  /** Such an answer leaves the approval's signature in place. */
  keepsSignature: boolean
  /** A call that is sent again is found in an earlier step too, and not added anew. */
  findsEarlierCalls: boolean
}

const CALL = {
  type: 'tool-input-available',
  toolCallId: 'call',
  toolName: 'tool',
  input: {},
} as const

const PROBE: UIMessageChunk[] = [
  CALL,
  { type: 'tool-approval-request', toolCallId: 'call', approvalId: 'id', signature: 'note' },
  { type: 'tool-approval-response', approvalId: 'id', approved: true },
  { type: 'start-step' },
  CALL,
]

async function probe(): Promise<SdkTraits> {
  const stream = new ReadableStream<UIMessageChunk>({
    start(queue) {
      for (const chunk of PROBE) queue.enqueue(chunk)
      queue.close()
    },
  })
  let calls: Part[] = []
  for await (const message of readUIMessageStream({ stream })) calls = toolParts(message)
  const approval = calls[0]?.approval
  if (!approval) {
    throw new Error('tool-confirm/server/ai-sdk needs the package "ai" at ^6.0.0 || ^7.0.0.')
  }
  const takesResponses = approval.approved === true
  const keepsSignature = takesResponses && approval.signature !== undefined
  return { takesResponses, keepsSignature, findsEarlierCalls: calls.length === 1 }
}

let traits: SdkTraits | undefined

/** Asks the SDK, once. Rejects if it is too old to know approvals. */
export async function sdkTraits(): Promise<SdkTraits> {
  traits ??= await probe()
  return traits
}
