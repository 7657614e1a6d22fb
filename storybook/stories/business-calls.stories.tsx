import bootstrap from 'bootstrap/dist/css/bootstrap.css?inline'
import { ToolApprovalProvider } from 'shadcn-registry/components/tool-approval.tsx'
import { expect, within } from 'storybook/test'
import preview from '../.storybook/preview.tsx'
import { Button, Textarea } from '../examples/bootstrap-host.tsx'
import BusinessCalls from '../examples/business-calls.tsx'
import source from '../examples/business-calls.tsx?raw'
import { example } from './support/example.tsx'
import shadcn from './support/shadcn-theme.css?inline'
import { withFramework } from './support/with-framework.tsx'

const LAST_LINE = 'We will also waive the $4,800 set-up fee.'

/** A mail, a refund, a booking, a calendar entry, a ticket and SQL, drawn by the default preview. */
const meta = preview.meta({ title: 'Your own look/Business calls' })

export const Plain = meta.story(example(BusinessCalls, source, LAST_LINE))

/** With `ToolApprovalProvider` from the registry item as the provider. */
export const Shadcn = meta.story({
  name: 'shadcn/ui',
  ...example(
    (settings) => <BusinessCalls Provider={ToolApprovalProvider} {...settings} />,
    source,
    LAST_LINE,
  ),
  decorators: [withFramework('shadcn', shadcn, 'font-sans')],
})

/** With the app's own elements as `slots`. */
export const Bootstrap = meta.story({
  ...example(
    (settings) => <BusinessCalls slots={{ Button, Textarea }} {...settings} />,
    source,
    LAST_LINE,
  ),
  decorators: [withFramework('bootstrap', bootstrap, 'text-body')],
})

/** Every call as inputs, one of them with an error, in the dark. */
export const Editing = meta.story({
  ...example(BusinessCalls, source, 'Enter a number'),
  tags: ['!autodocs'],
  globals: { theme: 'dark' },
  async play({ canvas, userEvent }) {
    for (const edit of await canvas.findAllByRole('button', { name: /^Edit:/ })) {
      await userEvent.click(edit)
    }
    const refund = within(canvas.getByRole('group', { name: /refund_payment/ }))
    await userEvent.type(await refund.findByLabelText('Amount'), ' dollars')
    await userEvent.click(refund.getByRole('button', { name: 'Allow with these changes' }))
    await expect(refund.getByLabelText('Amount')).toHaveFocus()
    await expect(refund.getByText('$48.00')).not.toBeVisible()
  },
})

/** Each is one line once it is decided. */
export const Decided = meta.story({
  ...example(BusinessCalls, source, '$48.00 · duplicate'),
  tags: ['!autodocs'],
  async play({ canvas, userEvent }) {
    for (const allow of await canvas.findAllByRole('button', { name: /^Allow:/ })) {
      await userEvent.click(allow)
    }
  },
})
