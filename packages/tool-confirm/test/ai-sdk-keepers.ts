import { addMessage, addReply } from '../src/server/ai-sdk/index.ts'

// Three ways in which a server keeps a chat's history, for `createBackend({ keeper })`.

const asStored = (value) => JSON.parse(JSON.stringify(value))
const lastOnly = ({ id, messages }) => ({ body: { id, message: messages.at(-1) } })

/** The recipe of the guide. */
export function guideKeeper() {
  const keeper = {
    stored: [],
    prepare: lastOnly,
    take({ message }) {
      const next = addMessage(keeper.stored, message)
      keeper.stored = asStored(next.messages)
      return next
    },
    save({ responseMessage }) {
      keeper.stored = asStored(addReply(keeper.stored, responseMessage))
    },
  }
  return keeper
}

/** Without the kit's help: the posted message takes the place of its stored self, and of all after it. */
export function plainKeeper() {
  const keeper = {
    stored: [],
    prepare: lastOnly,
    take({ message }) {
      const at = keeper.stored.findIndex(({ id }) => id === message.id)
      return { messages: [...(at < 0 ? keeper.stored : keeper.stored.slice(0, at)), message] }
    },
    save({ messages }) {
      keeper.stored = asStored(messages)
    },
  }
  return keeper
}

const isAnswer = ({ state }) => state === 'approval-responded' || state === 'output-denied'

/**
 * As many apps do: a request with an answer anywhere in it carries only answers, which are laid
 * over the stored calls whatever their state. Any other carries the last message.
 */
export function overlayKeeper() {
  const keeper = {
    stored: [],
    prepare({ id, messages }) {
      const answers = messages.flatMap(({ parts }) => parts).filter(isAnswer)
      const message = messages.at(-1)
      return {
        body: message.role === 'user' && !answers.length ? { id, message } : { id, answers },
      }
    },
    take({ message, answers }) {
      if (message) return { messages: [...keeper.stored, message] }
      const overlaid = (part) =>
        answers.find(({ toolCallId }) => toolCallId === part.toolCallId) ?? part
      return { messages: keeper.stored.map((one) => ({ ...one, parts: one.parts.map(overlaid) })) }
    },
    save({ messages }) {
      keeper.stored = asStored(messages)
    },
  }
  return keeper
}
