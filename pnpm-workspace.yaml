packages:
  - packages/*
  - apps/*
  - docs
managePackageManagerVersions: false
# An optional peer is installed only where a package lists it for its own tests.
autoInstallPeers: false
ignoredBuiltDependencies:
  - esbuild
