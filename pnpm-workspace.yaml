packages:
  - packages/*
  - apps/*
engineStrict: true
savePrefix: ""
ignoredBuiltDependencies:
  - "@parcel/watcher"
  - esbuild
