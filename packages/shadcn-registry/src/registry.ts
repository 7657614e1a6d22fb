import { readFileSync } from 'node:fs'
import type { RegistryItem } from 'shadcn/schema'

/** A component's source, importing from `@/components`, which shadcn rewrites to the app's alias. */
function sourceOf(file: string): string {
  const source = readFileSync(new URL(`components/${file}`, import.meta.url), 'utf8')
  return source.replace(/from '\.\/(ui\/[\w-]+)\.tsx'/g, "from '@/components/$1'")
}

/** The registry item `tool-approval`. */
export function toolApprovalItem(): RegistryItem {
  return {
    $schema: 'https://ui.shadcn.com/schema/registry-item.json',
    name: 'tool-approval',
    type: 'registry:component',
    title: 'Tool approval',
    description: 'Allow, Always allow and Deny inside your own tool card, on your own Button.',
    // No `dependencies`: shadcn would fetch the name from npm, and the kit is installed from git.
    registryDependencies: ['button'],
    docs: 'tool-approval needs the package tool-confirm. Install it as its README says.',
    files: [
      {
        path: 'components/tool-approval.tsx',
        type: 'registry:component',
        content: sourceOf('tool-approval.tsx'),
      },
    ],
  }
}
