import { type OnDemand, onDemand } from '../../core/on-demand.ts'

/** The inputs of an open edit and the picker's form, with their labels. */
export const lateForms: OnDemand<typeof import('./forms.ts')> = onDemand(() => import('./forms.ts'))
