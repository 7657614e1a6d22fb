import bootstrap from 'bootstrap/dist/css/bootstrap.css?inline'
import { expect } from 'storybook/test'
import preview from '../.storybook/preview.tsx'
import BootstrapHost from '../examples/bootstrap-host.tsx'
import bootstrapSource from '../examples/bootstrap-host.tsx?raw'
import PlainHost from '../examples/plain-host.tsx'
import plainSource from '../examples/plain-host.tsx?raw'
import ShadcnHost from '../examples/shadcn-host.tsx'
import shadcnSource from '../examples/shadcn-host.tsx?raw'
import { example } from './support/example.tsx'
import shadcn from './support/shadcn-theme.css?inline'
import { withFramework } from './support/with-framework.tsx'

/** The same approval inside the tool cards of three apps. None of them overrides the kit's CSS. */
const meta = preview.meta({ title: 'Your own look/Gallery' })

/** `variant="inline"`, and nothing else. */
export const Plain = meta.story(example(PlainHost, plainSource, 'Always allow'))

/** The registry item, which is made of the kit's parts and the app's `Button`. */
export const Shadcn = meta.story({
  name: 'shadcn/ui',
  ...example(ShadcnHost, shadcnSource, 'Always allow'),
  decorators: [withFramework('shadcn', shadcn, 'font-sans')],
})

/** The app's own elements, through `components`. */
export const Bootstrap = meta.story({
  ...example(BootstrapHost, bootstrapSource, 'Always allow'),
  decorators: [withFramework('bootstrap', bootstrap, 'text-body')],
})

export const ShadcnDark = Shadcn.extend({
  name: 'shadcn/ui, dark',
  tags: ['!autodocs'],
  globals: { theme: 'dark' },
})

export const BootstrapDark = Bootstrap.extend({
  name: 'Bootstrap, dark',
  tags: ['!autodocs'],
  globals: { theme: 'dark' },
  async play({ canvas }) {
    // As an inline box, the arrow would be a bar as tall as the line.
    const more = await canvas.findByRole('button', { name: /^More/ })
    await expect(getComputedStyle(more, '::after').display).toBe('inline-block')
  },
})
