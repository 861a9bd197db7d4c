packages:
  - packages/*
  - apps/*
  - e2e
  - examples

# esbuild's binary comes in an optional dependency, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild
