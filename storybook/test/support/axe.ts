import { AxeBuilder } from '@axe-core/playwright'
import type { Page } from '@playwright/test'

/** axe on the kit's elements. With no frames, it needs no second page in which to merge results. */
export const axeOn = (page: Page): AxeBuilder =>
  new AxeBuilder({ page }).setLegacyMode().include('.tc-root')
