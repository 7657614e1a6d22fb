import type { ModelMessage } from 'ai'

/** Any part of a model's message. */
type ContentPart = Exclude<ModelMessage['content'], string>[number]

/** Changes each part. If none changes, the message keeps its identity, as steering needs. */
export function mapContent(
  message: ModelMessage,
  change: (part: ContentPart) => ContentPart,
): ModelMessage {
  if (!Array.isArray(message.content)) return message
  const content = message.content.map(change)
  const isSame = content.every((part, at) => part === message.content[at])
  return isSame ? message : ({ ...message, content } as ModelMessage)
}
