import type { Approval, Choice } from '../core/types.ts'
import { clip, fieldsOf } from './call-text.ts'
import type { Translate } from './labels.ts'

/** The first choice with this effect that is remembered for exactly this long. */
export function findChoice(
  choices: Choice[],
  effect: Choice['effect'],
  remember?: Choice['remember'],
): Choice | undefined {
  return choices.find((choice) => choice.effect === effect && choice.remember === remember)
}

/** The choices behind Allow, Always allow and Deny. A request may lack any of them. */
export function mainChoices(
  choices: Choice[],
): Record<'allow' | 'always' | 'deny', Choice | undefined> {
  return {
    allow: findChoice(choices, 'allow'),
    always: findChoice(choices, 'allow', 'session') ?? findChoice(choices, 'allow', 'always'),
    deny: findChoice(choices, 'deny') ?? choices.find(({ effect }) => effect === 'deny'),
  }
}

/** A button's text: the protocol's own wording, or else ours for that kind of choice. */
export function choiceLabel(choice: Choice, isAlways: boolean, t: Translate): string {
  const { label, effect, remember } = choice
  if (label || !remember) return label || t(effect)
  if (effect === 'deny') return t(remember === 'always' ? 'denyEveryChat' : 'denyThisChat')
  return t(isAlways || remember === 'session' ? 'alwaysAllow' : 'allowEveryChat')
}

function reachOf(covers: string | undefined, { toolName, args }: Approval, t: Translate): string {
  if (!covers) return t('matchingCalls')
  if (covers === toolName) return t('wholeTool', { tool: clip(covers) })
  // A trailing ellipsis stands for any further arguments.
  return !covers.endsWith('…') &&
    fieldsOf(args).some(([name, text]) => /^(command|cmd)$/.test(name) && text.trim() === covers)
    ? t('thisCommand')
    : `“${clip(covers)}”`
}

/** What a remembering choice covers, and for how long. */
export function coverage(choice: Choice, label: string, approval: Approval, t: Translate): string {
  return t(choice.remember === 'always' ? 'coversAlways' : 'coversSession', {
    choice: label,
    covers: reachOf(choice.covers, approval, t),
  })
}
