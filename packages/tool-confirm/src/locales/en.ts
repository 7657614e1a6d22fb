import { cardLabels } from '../react/labels/card-labels.ts'
import { defaultLabels } from '../react/labels/default-labels.ts'
import type { Label, Labels } from '../react/labels/labels.ts'
import { editLabels } from '../react/labels/edit-labels.ts'
import { pickerLabels } from '../react/labels/picker-labels.ts'
import { queryLabels } from '../react/labels/query-labels.ts'
import { reasonLabels } from '../react/labels/reason-labels.ts'
import { plural } from './plural.ts'

function withPlural(text: string): Label {
  return text.includes('(s)')
    ? plural('en', text.replace('(s)', ''), text.replace('(s)', 's'))
    : text
}

const defaults = Object.entries({
  ...defaultLabels,
  ...cardLabels,
  ...editLabels,
  ...pickerLabels,
  ...queryLabels,
})

/** English: the kit's defaults, for a language picker or as the start of a translation. */
export const en = Object.fromEntries([
  ...defaults.map(([name, text]) => [name, withPlural(text)]),
  ...Object.entries(reasonLabels),
]) as Required<Labels>
