packages:
  - packages/*
  - apps/*
  - storybook

allowBuilds:
  '@parcel/watcher': false
  esbuild: false
  msw: false
  sharp: false
nodeVersion: 24.15.0
skills:
  dirs: []
