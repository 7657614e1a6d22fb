import type { AssistantClient, ThreadMessage } from '@assistant-ui/react'
import type { ConfirmationRun, ConfirmationStore } from '../../core/store/store-api.ts'
import type { Answer, ApprovalRequest, Outcome } from '../../core/types.ts'
import { messageOf } from '../../core/values.ts'
import { errorBecause } from '../../core/why.ts'
import { createMirror, isMirrored } from '../shared/mirror.ts'
import { type Asking, isAsking, hostOutcome, requestFromThreadPart } from './approvals.ts'

/** Connects the approvals on one thread's parts to a store. */
export interface ThreadBridge {
  sync: (aui: AssistantClient, messages: readonly ThreadMessage[]) => void
  /** Ends the approvals that wait. */
  close: () => void
  /** Takes the thread's calls out of the store. */
  release: () => void
}

/** Makes the bridge of one thread. */
export function createThreadBridge(store: ConfirmationStore, session: string): ThreadBridge {
  const mirror = createMirror(store)
  /** Messages of earlier turns that the store is in step with. */
  const shown = new WeakSet<ThreadMessage>()
  const waiters: (() => void)[] = []
  let isReleased = false
  let aui: AssistantClient
  let messages: readonly ThreadMessage[] = []

  function wake(): void {
    for (const resolve of waiters.splice(0)) resolve()
  }

  /** Resolves once a condition holds. It is tested again after each render. */
  async function until(holds: () => boolean): Promise<void> {
    while (!holds()) await new Promise<void>((resolve) => waiters.push(resolve))
  }

  const respond = async (
    run: ConfirmationRun,
    { toolCallId }: ApprovalRequest,
    answer: Answer,
  ): Promise<Outcome[]> => {
    const { approvalId, choice, reason } = answer
    // The runtime answers the first part with this call id, whichever part it is asked to answer.
    const current = (): Asking | undefined =>
      messages
        .find(({ id }) => id === run.scope)
        ?.content.find((part) => (part as Asking).toolCallId === toolCallId) as Asking
    if (current()?.approval?.id !== approvalId)
      throw errorBecause('Two calls in this message share one id.')
    const isOption = current()!.approval!.options?.some(({ id }) => id === choice.id)
    const response = {
      approved: choice.effect === 'allow',
      reason,
      ...(isOption && { optionId: choice.id }),
    }
    const post = (): Promise<void> =>
      aui.thread
        .message({ id: run.scope })
        .part({ toolCallId: toolCallId! })
        .respondToToolApproval(response)
    try {
      await post()
    } catch (error) {
      // The local runtime takes no answer while it streams.
      if (!messageOf(error).includes('run is in progress')) throw error
      await until(() => run.signal.aborted || messages.at(-1)?.status?.type !== 'running')
      if (!run.signal.aborted) await post()
    }
    // The runtime has taken the answer. The host's word comes when it updates the part.
    let outcome: Outcome | undefined
    await until(() => {
      const part = current()
      if (run.signal.aborted || !part?.approval) return true
      outcome = hostOutcome(part)
      return outcome !== undefined
    })
    return [outcome ?? { approvalId, status: 'unknown', confirmed: false }]
  }

  const show = ({ id: scope, content }: ThreadMessage, isOver: boolean): void => {
    const requests = (content.filter(isAsking) as Asking[]).map(requestFromThreadPart)
    const isKnown = store.list(scope).length > 0
    if (!isKnown && requests.length === 0) return
    // A run that no thread has shown has its own way back, as one of `/sse` has.
    if (isKnown && !isMirrored(store.openRun({ scope }))) return
    const run = mirror.show(scope, session, requests)
    if (isOver) run.close('cancelled')
    for (const request of requests) {
      if (!request.outcome) void run.ask([request], ([answer]) => respond(run, request, answer!))
    }
  }

  return {
    sync(client, next) {
      if (isReleased) return
      aui = client
      messages = next
      const turnStart = messages.findLastIndex(({ role }) => role === 'user')
      for (const [index, message] of messages.entries()) {
        if (shown.has(message)) continue
        show(message, index < turnStart)
        if (index < turnStart) shown.add(message)
      }
      mirror.keepOnly(messages)
      wake()
    },
    release() {
      isReleased = true
      mirror.keepOnly([])
      wake()
    },
    close() {
      for (const message of messages) show(message, true)
      wake()
    },
  }
}
