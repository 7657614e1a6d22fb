import { readUIMessageStream, type UIMessageChunk } from 'ai'

/** How the installed SDK treats an approval. It differs within a major version, which it does not export. */
export interface SdkTraits {
  /** A stream can answer an approval. Version 6 has no such part. */
  takesResponses: boolean
  /** Such an answer leaves the approval's signature in place. */
  keepsSignature: boolean
}

const PROBE: UIMessageChunk[] = [
  { type: 'tool-input-available', toolCallId: 'call', toolName: 'tool', input: {} },
  { type: 'tool-approval-request', toolCallId: 'call', approvalId: 'id', signature: 'note' },
  { type: 'tool-approval-response', approvalId: 'id', approved: true },
]

async function probe(): Promise<SdkTraits> {
  const stream = new ReadableStream<UIMessageChunk>({
    start(queue) {
      for (const chunk of PROBE) queue.enqueue(chunk)
      queue.close()
    },
  })
  let approval: { approved?: boolean; signature?: string } | undefined
  for await (const { parts } of readUIMessageStream({ stream })) {
    approval = parts.find((part) => 'toolCallId' in part)?.approval
  }
  if (!approval) {
    throw new Error('tool-confirm/server/ai-sdk needs the package "ai" at ^6.0.0 || ^7.0.0.')
  }
  const takesResponses = approval.approved === true
  return { takesResponses, keepsSignature: takesResponses && approval.signature !== undefined }
}

let traits: SdkTraits | undefined

/** Asks the SDK, once. Rejects if it is too old to know approvals. */
export async function sdkTraits(): Promise<SdkTraits> {
  traits ??= await probe()
  return traits
}
