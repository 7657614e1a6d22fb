import type { ChatRequestOptions, UIMessage } from 'ai'
import { findChoice } from '../../core/approval/choices.ts'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import { recordOn } from '../../protocol/call-record/codec.ts'
import { mapParts, toolParts } from '../../protocol/call-record/history.ts'
import { awaitsAnswer, closed } from '../../protocol/call-record/part.ts'
import type { Part } from '../../protocol/call-record/types.ts'
import type { Bridge, Chat } from './effects.ts'
import { isBusy } from './reducer.ts'
import {
  failureOverName,
  namedMessage,
  renamedAt,
  unansweredIn,
  withFilesRead,
  withoutNames,
} from './turn-name.ts'

/** The methods of a chat that approvals change. */
export type ChatActions = Pick<
  Chat,
  | 'sendMessage'
  | 'regenerate'
  | 'resumeStream'
  | 'stop'
  | 'addToolApprovalResponse'
  | 'addToolOutput'
  | 'addToolResult'
>

/** Makes a request. It `isRepeat` if the route has refused the first for the name in it. */
type Start = (isRepeat?: boolean) => Promise<void>

interface Surroundings {
  store: ConfirmationStore
  /** Does not hold the bridge while the app opens or leaves its chat. */
  onScreen: { readonly current: Bridge | undefined }
  /** The SDK queues a message that is sent while a reply streams. */
  hasQueue: boolean
  /** The chat has `confirmUrl`. */
  hasGate: boolean
}

/** Wraps a chat's methods. */
export function createChatActions(
  chat: Chat,
  bridge: Bridge,
  { store, onScreen, hasQueue, hasGate }: Surroundings,
): ChatActions {
  const { state, dispatch, edit, request } = bridge
  let namesTurns = hasGate

  function editLast(change: (part: Part) => Part): void {
    edit((all) =>
      all.map((message) => (message === all.at(-1) ? mapParts(message, change) : message)),
    )
  }

  function close(isPressed = false): void {
    if (store.isReadOnly()) return
    const { phase, view, role } = state()
    const message = hasGate && (phase === 'streaming' || view.error) && unansweredIn(edit())
    if (message) bridge.stopTurn(message, isPressed || role === 'started')
    dispatch({ type: 'stopped', isPressed })
  }

  /** Gives a new name to the turn of a message that is about to be answered again. */
  function rename(find: (messages: UIMessage[]) => number): void {
    if (namesTurns) edit((all) => renamedAt(all, find(all), chat.id))
  }

  async function endTurn(isPressed = false): Promise<void> {
    const stopping = chat.stop()
    close(isPressed)
    // Older SDKs return at once, and the old request would then clear the state of the next.
    await Promise.allSettled([stopping, request()])
  }

  /** Gives up names if the request failed over one, and says whether it is safe to send again. */
  async function dropsName(sent: Promise<void>): Promise<boolean> {
    await Promise.allSettled([sent])
    await bridge.idle()
    const { error } = state().view
    const failure = error && request() === sent && failureOverName(edit(), error)
    if (!failure) return false
    // The name is needed for the last time, to stop what the route may have started.
    if (failure === 'possible') close()
    namesTurns = false
    edit(withoutNames)
    return failure === 'refused'
  }

  function ask(
    isNewTurn: boolean,
    options: ChatRequestOptions | undefined,
    start: Start,
  ): Promise<void> {
    const send = (isRepeat: boolean): Promise<void> => {
      dispatch({ type: 'asked', isNewTurn, options })
      return request(start(isRepeat).finally(() => dispatch({ type: 'requestEnded' })))
    }
    const sent = send(false)
    // Not awaited: it needs a render, which a caller inside `act()` would hold back.
    if (namesTurns)
      dropsName(sent)
        .then((isSafe) => (isSafe ? send(true) : undefined))
        .catch(console.error)
    return sent
  }

  /** Two replies never stream at once: the old one would go on, and could not be stopped. */
  async function startTurn(options: ChatRequestOptions | undefined, start: Start): Promise<void> {
    if (state().posted || isBusy(state().view)) await endTurn()
    else close()
    return ask(true, options, start)
  }

  const addToolOutput: Chat['addToolOutput'] = async (call) => {
    const isWaiting = (part: Part): boolean =>
      part.toolCallId === call.toolCallId && awaitsAnswer(part)
    if (!toolParts(edit().at(-1)).some(isWaiting)) return chat.addToolOutput(call)
    // The SDK would drop the approval, and with it the card and the resume.
    await bridge.idle()
    const { state = 'output-available', output, errorText, options } = call
    editLast((part) => {
      if (!isWaiting(part)) return part
      dispatch({ type: 'supplied', ids: [part.approval!.id], options })
      return { ...part, state, output, errorText, approval: { ...part.approval!, approved: true } }
    })
  }

  return {
    addToolOutput,
    addToolResult: addToolOutput,
    stop: () => (onScreen.current === bridge ? endTurn(true) : chat.stop()),
    async sendMessage(given, options) {
      const hasFileList =
        hasGate && given && 'files' in given && given.files && !Array.isArray(given.files)
      const message = hasFileList ? await withFilesRead(given as never) : given
      const { view, posted, held } = state()
      if (message) {
        const isQueued =
          hasQueue && isBusy(view) && held.length === 0 && message.messageId === undefined
        const send: Start = (isRepeat) => {
          if (isRepeat && message.messageId === undefined) edit((all) => all.slice(0, -1))
          const isNamed = namesTurns && !isQueued
          return chat.sendMessage(
            isNamed ? namedMessage(message, edit(), chat.id) : message,
            options,
          )
        }
        if (!isQueued) return startTurn(options, send)
        dispatch({ type: 'supplied', ids: [], options })
        return send()
      }
      if (posted) return request()
      // Only a click sends an allow for a second time, where no gate would keep it from running twice.
      editLast((part) => (recordOn(part).unsure && !recordOn(part).offer ? closed(part) : part))
      rename((all) => all.length - 1)
      return ask(false, options, () => chat.sendMessage(message, state().options))
    },
    regenerate: ({ messageId, ...options } = {}) =>
      startTurn(options, (isRepeat) => {
        // The first try has taken the reply out of the history.
        if (isRepeat)
          return chat.regenerate({ messageId: messageId && edit().at(-1)?.id, ...options })
        // At once, because the new reply may take the old one's id before React shows the gap.
        store.dropScope(messageId ?? edit().at(-1)?.id ?? '')
        rename((all) => {
          const at = messageId ? all.findIndex(({ id }) => id === messageId) : all.length - 1
          return all[at]?.role === 'assistant' ? at - 1 : at
        })
        return chat.regenerate({ messageId, ...options })
      }),
    resumeStream(options) {
      dispatch({ type: 'followed' })
      return chat.resumeStream(options)
    },
    async addToolApprovalResponse({ id: approvalId, approved, reason, options }) {
      // A call reaches the store only once its step has finished streaming.
      await bridge.idle()
      const approval = store.get({ scope: edit().at(-1)?.id ?? '', approvalId })
      const choice = approval && findChoice(approval.choices, approved ? 'allow' : 'deny')
      dispatch({ type: 'supplied', ids: [], options })
      if (choice) void store.decide(approval, choice.id, { reason })
    },
  }
}
