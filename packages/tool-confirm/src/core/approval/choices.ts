import type { Choice } from '../types.ts'

/** The first choice with this effect that is remembered for exactly this long. */
export function findChoice(
  choices: Choice[],
  effect: Choice['effect'],
  remember?: Choice['remember'],
): Choice | undefined {
  return choices.find(
    (choice) =>
      choice.effect === effect && (remember ? choice.remember === remember : !choice.remember),
  )
}

/** The standard choices for a call, leaving out each that could not be honoured. */
export function standardChoices(
  toolName: string,
  grant: Pick<Choice, 'covers' | 'parts'> | undefined,
  can: { session?: boolean; always?: boolean },
): Choice[] {
  const { covers, parts } = grant ?? {}
  const wholeTool: Choice['parts'] = [{ kind: 'tool', text: toolName }]
  const all: Choice[] = [
    { id: 'allow_once', effect: 'allow' },
    { id: 'allow_session', effect: 'allow', remember: 'session', covers, parts },
    { id: 'allow_always', effect: 'allow', remember: 'always', covers, parts },
    { id: 'deny_once', effect: 'deny' },
    { id: 'deny_session', effect: 'deny', remember: 'session', covers: toolName, parts: wholeTool },
  ]
  return all.filter((choice) => !choice.remember || (choice.covers && can[choice.remember]))
}
