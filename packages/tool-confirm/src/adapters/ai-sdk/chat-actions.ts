import { findChoice } from '../../core/approval/choices.ts'
import { mapParts, toolParts } from '../../protocol/ai-sdk-history.ts'
import { awaitsAnswer, type Part } from '../../protocol/ai-sdk-part.ts'
import type { Approval } from '../../core/types.ts'
import type { Bridge } from '../shared/ai-sdk/bridge.ts'
import { type Chat, currentMessages, edit, isBusy } from '../shared/ai-sdk/link.ts'

/** The methods of a chat that approvals change. */
export type ChatActions = Pick<
  Chat,
  | 'sendMessage'
  | 'regenerate'
  | 'stop'
  | 'addToolApprovalResponse'
  | 'addToolOutput'
  | 'addToolResult'
>

/** Wraps a chat's methods. `onScreen` does not hold its bridge while the app opens or leaves it. */
export function createChatActions(
  bridge: Bridge,
  onScreen: { readonly current: Bridge | undefined },
): ChatActions {
  const { link } = bridge
  const { store, mirror, chat } = link

  function lastApprovals(): Approval[] {
    return store.list(currentMessages(link).at(-1)?.id ?? '')
  }

  async function endTurn(): Promise<void> {
    const stopping = chat.stop()
    bridge.close()
    // Older SDKs return at once, and the old request would then clear the state of the next.
    await Promise.all([stopping, link.resumed])
  }

  function startTurn(options: typeof link.options): void {
    link.options = options
    link.expiries = 0
    link.live = true
  }

  const addToolOutput: Chat['addToolOutput'] = async (call) => {
    const isWaiting = (part: Part): boolean =>
      part.toolCallId === call.toolCallId && awaitsAnswer(part)
    if (!toolParts(currentMessages(link).at(-1)).some(isWaiting)) return chat.addToolOutput(call)
    // The SDK would drop the approval, and with it the card and the resume.
    await mirror.until(() => !isBusy(link) || link.isReleased)
    const { state = 'output-available', output, errorText, options } = call
    link.options = options ?? link.options

    function finished(part: Part): Part {
      if (!isWaiting(part)) return part
      link.owed.add(part.approval!.id)
      return { ...part, state, output, errorText, approval: { ...part.approval!, approved: true } }
    }

    edit(link, (all) =>
      all.map((message) => (message === all.at(-1) ? mapParts(message, finished) : message)),
    )
  }

  return {
    addToolOutput,
    addToolResult: addToolOutput,
    stop: () => (onScreen.current === bridge ? endTurn() : chat.stop()),
    async sendMessage(message, options) {
      if (!message) {
        startTurn(options ?? link.options)
        return chat.sendMessage(message, link.options)
      }
      // A reply that has no answer on its way is left to go on, since the chat may have a queue.
      const isAnswering =
        link.resuming !== undefined || lastApprovals().some(({ status }) => status === 'sending')
      if (!link.live) bridge.close()
      else if (isAnswering || message.messageId !== undefined) await endTurn()
      startTurn(options)
      return chat.sendMessage(message, options)
    },
    async regenerate({ messageId, ...options } = {}) {
      bridge.stopAtGate()
      if (link.live) await Promise.all([chat.stop(), link.resumed])
      // At once, because the new reply may take the old one's id before React shows the gap.
      store.dropScope(messageId ?? link.chat.messages.at(-1)?.id ?? '')
      startTurn(options)
      return chat.regenerate({ messageId, ...options })
    },
    async addToolApprovalResponse({ id, approved, reason, options }) {
      // A call reaches the store only once its step has finished streaming.
      await mirror.until(() => !link.live || link.isReleased)
      const approval = lastApprovals().find(({ approvalId }) => approvalId === id)
      const choice = approval && findChoice(approval.choices, approved ? 'allow' : 'deny')
      link.options = options ?? link.options
      if (choice) void store.decide(approval, choice.id, { reason })
    },
  }
}
