packages:
  - packages/*
  - apps/*
engineStrict: true
savePrefix: ""
ignoredBuiltDependencies:
  - "@ast-grep/cli"
  - "@parcel/watcher"
  - esbuild
