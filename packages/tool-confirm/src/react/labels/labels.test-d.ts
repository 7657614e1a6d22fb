import type { Labels } from './labels.ts'

export const everyPart: Labels = {
  allow_once: 'Oui',
  rawJson: 'JSON',
  rulesTitle: 'Règles',
  jump: 'Voir',
  titlePrefix: (count) => `${count} `,
}

// @ts-expect-error -- a misspelt name is refused
export const misspelt: Labels = { alow: 'Oui' }
