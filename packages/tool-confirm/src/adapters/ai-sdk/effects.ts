import type { UseChatHelpers } from '@ai-sdk/react'
import type { ChatRequestOptions, UIMessage } from 'ai'
import type { GateEndpoint } from '../../client/endpoint.ts'
import { Refusal } from '../../core/approval/refusal.ts'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import type { Answer, Outcome } from '../../core/types.ts'
import { errorBecause } from '../../core/why.ts'
import { recordOn } from '../../protocol/call-record/codec.ts'
import { mapParts, reconcile, toolParts } from '../../protocol/call-record/history.ts'
import {
  awaitsAnswer,
  MAY_HAVE_RUN,
  outcomeInPart,
  toolNameOf,
} from '../../protocol/call-record/part.ts'
import type { Part } from '../../protocol/call-record/types.ts'
import { closedAsKnown, withUnseenIn } from './close.ts'
import { createGateLink } from './gate-link.ts'
import {
  type ChatEvent,
  type ChatState,
  type Effect,
  canAsk,
  initialState,
  isBusy,
  type Posted,
  reduce,
  type Step,
} from './reducer.ts'
import { planResume, type Reply } from './resume.ts'
import { routeRefusal } from './route-refusal.ts'
import { createDisplay, type Waiting } from './show.ts'
import { forgetOptions, keepOptions, keptOptions } from './turn-options.ts'

/** What `useChat` returns, as of one render. */
export type Chat = UseChatHelpers<UIMessage>

/** The options that `useChatApprovals` and `useThreadApprovals` share. */
export interface ChatSettings extends Partial<GateEndpoint> {
  /** Tools that the page runs. Their Allow is sent once the page has called `addToolOutput`. */
  pageTools?: readonly string[]
}

/** What a bridge is given after each render. */
export interface Props extends ChatSettings {
  chat: Chat
  /** The request options of a resume, where the chat's own methods are not wrapped. */
  options?: ChatRequestOptions
}

/** Connects one chat to a store: it runs the reducer, and does what that asks for. */
export interface Bridge {
  state: () => ChatState
  dispatch: (event: ChatEvent) => void
  setProps: (props: Props) => void
  /** Changes the chat's messages, and gives the result. The rendered ones may lag behind. */
  edit: (change?: (messages: UIMessage[]) => UIMessage[]) => UIMessage[]
  /** Notes the chat's latest request, if one is given. Settles when that has ended. */
  request: (started?: Promise<void>) => Promise<void>
  /** Resolves once no reply is under way. */
  idle: () => Promise<void>
  /** Stops the turn that a user's message names. */
  stopTurn: (message: UIMessage, isOwn: boolean) => void
  /** Asks the gate about open calls, until what it returns is called. */
  watchGate: () => () => void
  release: () => void
}

/** A route replies with these before it has taken an answer. Older SDKs hide the status. */
const REFUSED = new Set<unknown>([400, 401, 403, 413, 422, 429])

function isInLastStep({ parts }: UIMessage, part: Part): boolean {
  const index = parts.findIndex((one) => one === (part as unknown))
  return !parts.slice(index).some(({ type }) => type === 'step-start')
}

function outcomesOf(parts: Part[]): Outcome[] {
  return parts.flatMap((part) => outcomeInPart(part) ?? [])
}

/** What a step's `send` rejects with when nothing says what became of it. */
function noResult({ answers }: Step): Error {
  const hasAllow = answers.some(({ choice }) => choice.effect === 'allow')
  return hasAllow
    ? Object.assign(new Error(MAY_HAVE_RUN), { code: 'no-result' })
    : errorBecause('No reply')
}

/** Makes the bridge of one chat. `render` must lead to a `rendered` event that carries its argument. */
export function createBridge(
  store: ConfirmationStore,
  props: Props,
  render: (after: object) => void,
): Bridge {
  let state = initialState(props.chat)
  let request = Promise.resolve()
  const queue: ChatEvent[] = []
  const waiters: (() => void)[] = []
  const display = createDisplay(store)
  const gate = createGateLink({
    store,
    endpoint() {
      const { confirmUrl, fetch, headers } = props
      return confirmUrl === undefined || store.isReadOnly()
        ? undefined
        : { confirmUrl, fetch, headers }
    },
    isIdle: () => state.phase === 'idle',
    chatId: () => props.chat.id,
    onOutcome(outcome) {
      const known = store.list().findLast(({ approvalId }) => approvalId === outcome.approvalId)
      dispatch({ type: 'gateSaid', outcome, known })
    },
    onUnseen: (id, calls) => edit((all) => withUnseenIn(all, id, calls)),
  })

  function edit(change = (messages: UIMessage[]) => messages): UIMessage[] {
    let result: UIMessage[] = []
    // On older SDKs, `setMessages` writes to whichever chat is current.
    if (state.phase !== 'released')
      props.chat.setMessages((messages) => (result = change(messages)))
    return result
  }

  function ask({ run, requests }: Waiting, isLive: boolean): void {
    const { scope } = run
    const ids = requests.map(({ approvalId }) => approvalId)
    const startsWait = requests.some(
      ({ approvalId, expiresInMs = 0 }) => expiresInMs > 0 && !store.get({ scope, approvalId }),
    )
    if (isLive && state.options) keepOptions(ids[0]!, state.options)

    function send(answers: Answer[]): Promise<Outcome[]> {
      const parts = toolParts(state.view.messages.findLast(({ id }) => id === scope))
      const parked = parts.find((part) => part.approval?.id === ids[0] && recordOn(part).parked)
      if (parked) return gate.withdraw(answers[0]!, recordOn(parked).run?.session)
      const allowed = answers
        .filter(({ choice }) => choice.effect === 'allow')
        .map(({ approvalId }) => approvalId)
      const onPage = toolParts(state.view.messages.at(-1))
        .filter((part) => props.pageTools?.includes(toolNameOf(part)) || recordOn(part).runsOnPage)
        .flatMap(({ approval }) => allowed.filter((id) => id === approval?.id))
      return new Promise((resolve, reject) => {
        dispatch({
          type: 'answered',
          step: { run, ids, answers, onPage, reply: { resolve, reject } },
        })
      })
    }

    void run.ask(requests, send).then((outcomes) => {
      if (state.phase === 'released' || store.isReadOnly()) return
      const isLate =
        startsWait && outcomes.every(({ status }) => status === 'expired' || status === 'unknown')
      // A failure shows as the chat's error.
      const step = { run, ids, answers: [], onPage: [], reply: { resolve() {}, reject() {} } }
      dispatch({ type: 'stepEnded', step, isLate })
      forgetOptions(ids[0]!)
    })
  }

  function show({ isLive = false, hasChanged }: Extract<Effect, { type: 'show' }>): void {
    const isIdle = state.phase === 'idle'
    const messages = hasChanged ? edit() : state.view.messages
    if (!display.hasNews(messages) && isBusy(state.view) && !hasChanged) return
    if (state.posted) confirm(state.posted, messages)
    const history = display.repair(messages, state)
    // While a reply streams, the SDK would overwrite the change.
    const isRepaired = isIdle && history.some((message, index) => message !== messages[index])
    if (isRepaired && !store.isReadOnly()) edit((all) => display.repair(all, state))
    for (const waiting of display.show(history, state, () => props.chat.id, isLive)) {
      if (!waiting.isLast) ask(waiting, false)
      else if (canAsk(state)) ask(waiting, isLive)
    }
    if (isIdle) gate.update(history)
  }

  function post(step: Step, due: string[]): void {
    const { run, ids, answers, onPage } = step
    const { scope } = run
    const messages = edit(reconcile)
    const last = messages.at(-1)
    // Stop or a later message has come first, and ends these calls unsent.
    if (last?.id !== scope || run.signal.aborted) return step.reply.reject(errorBecause('No reply'))
    const members = toolParts(last).filter(
      (part) => part.approval && ids.includes(part.approval.id) && !recordOn(part).parked,
    )
    const isDue = (part: Part): boolean =>
      [...due, ...onPage].includes(part.approval!.id) && isInLastStep(last, part)
    if (!members.some((part) => awaitsAnswer(part) || isDue(part))) return reply(step, members)

    const replyTo = (approvalId: string): [string, Reply] => [
      approvalId,
      answers.find((answer) => answer.approvalId === approvalId) ?? {
        allowedElsewhere: store.get({ scope, approvalId })?.status === 'allowed',
      },
    ]
    const resume = planResume(messages, new Map(ids.map(replyTo)))
    const options = props.options ?? state.options ?? keptOptions(ids[0]!)
    edit(() => resume.messages)
    queue.splice(1, 0, { type: 'posted', step, resume, options })
    request = props.chat
      .sendMessage(undefined, options)
      // First, so that the store has saved this step's rule when it is asked about the next.
      .then(() => confirm({ step, resume }, edit()))
      .finally(() => dispatch({ type: 'requestEnded', resume }))
    // Only a host's own callback rejects it, and the step is told that nothing came back.
    request.catch(console.error)
  }

  /** A step's `send` need not wait for the model's reply. */
  function confirm({ step, resume }: Posted, messages: UIMessage[]): void {
    const members = resume.members(messages)
    if (outcomesOf(members).length >= step.ids.length) reply(step, members)
  }

  /** Ends a step's `send` with the server's word on each of its calls, or else with an error. */
  function reply(step: Step, members: Part[], refusal?: Promise<Error> | Error): void {
    const outcomes = outcomesOf(members)
    if (outcomes.length >= step.ids.length) return step.reply.resolve(outcomes)
    outcomes.forEach(step.run.settle)
    void Promise.resolve(refusal ?? noResult(step)).then(step.reply.reject)
  }

  function refusalOf(
    members: Part[],
    error?: Error & { statusCode?: number },
  ): Promise<Error> | Error | undefined {
    const refusal = members.map((part) => recordOn(part).refusal).find(Boolean)
    if (refusal) return new Refusal(refusal.error, { why: refusal.why })
    if (!error || !REFUSED.has(error.statusCode) || !members.some(awaitsAnswer)) return undefined
    return routeRefusal(error.statusCode!, error.message)
  }

  function finish({ step, resume }: Posted, error?: Error): void {
    const ended = edit()
    // After a later message, the error is that one's.
    const refusal = refusalOf(
      resume.members(ended),
      ended.at(-1)?.id === step.run.scope ? error : undefined,
    )
    // The card says why, so the chat need not.
    if (refusal) props.chat.clearError()
    reply(step, resume.members(edit((all) => resume.finish(all, refusal !== undefined))), refusal)
  }

  function followUp(): void {
    request = props.chat
      .sendMessage(undefined, props.options ?? state.options)
      .finally(() => dispatch({ type: 'requestEnded' }))
    request.catch(console.error)
  }

  function perform(effect: Effect): unknown {
    switch (effect.type) {
      case 'show':
        return show(effect)
      case 'post':
        return post(effect.step, effect.due)
      case 'render':
        return render(effect.after)
      case 'finish':
        return finish(effect.posted, effect.error)
      case 'drop':
        return effect.step.reply.reject(noResult(effect.step))
      case 'settle':
        return store.openRun({ scope: effect.scope }).settle(effect.outcome)
      case 'stopAtGate':
        return gate.stop(effect)
      case 'abort':
        return props.chat.stop()
      case 'closeCalls':
        return edit((all) =>
          reconcile(all).map((one, at) => {
            const isStopped = effect.isPressed && at === all.length - 1
            return mapParts(one, (part) => closedAsKnown(store, one.id, part, isStopped))
          }),
        )
      case 'followUp':
        return followUp()
    }
  }

  /** An effect may lead to an event, which waits until those before it are through. */
  function dispatch(event: ChatEvent): void {
    if (queue.push(event) > 1) return
    try {
      for (; queue.length > 0; queue.shift()) {
        const [next, ...effects] = reduce(state, queue[0]!)
        if (state.phase === 'idle' && next.phase !== 'idle') gate.begin()
        state = next
        effects.forEach(perform)
      }
    } finally {
      queue.length = 0
    }
    if (state.phase === 'idle' || state.phase === 'released')
      for (const wake of waiters.splice(0)) wake()
  }

  return {
    state: () => state,
    dispatch,
    setProps: (next) => void (props = next),
    edit,
    request: (started) => (request = started ?? request),
    async idle() {
      if (state.phase === 'streaming' || state.phase === 'resuming')
        await new Promise<void>((wake) => waiters.push(wake))
    },
    stopTurn: (message, isOwn) =>
      gate.stop({ type: 'stopAtGate', message, isCutOff: true, isOwn, endsLasting: true }),
    watchGate: gate.watch,
    release() {
      dispatch({ type: 'released' })
      display.clear()
    },
  }
}
