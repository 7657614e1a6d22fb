import { defineMain } from '@storybook/react-vite/node'

export default defineMain({
  framework: '@storybook/react-vite',
  stories: ['../stories/*.mdx', '../stories/**/*.stories.tsx'],
  storySorts: [
    {
      order: [
        'Start here',
        'Your own look',
        ['Gallery'],
        'Components',
        [
          'ToolConfirmationControls',
          'Records',
          'ToolConfirmationProvider',
          'PendingApprovals',
          'ToolGroup',
          'ToolCard',
          'Arguments and diffs',
        ],
        'Hooks',
        'Places',
        'Protocols',
        ['AI SDK', 'assistant-ui', 'SSE'],
        'Flows',
        'Testing your chat',
        'Shell commands',
      ],
    },
  ],
  addons: ['@storybook/addon-a11y', '@storybook/addon-docs', '@storybook/addon-vitest'],
  // Only the docs pages show prop tables, and making them parses every file a second time.
  typescript: { reactDocgen: process.env.VITEST ? false : 'react-docgen' },
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
})
