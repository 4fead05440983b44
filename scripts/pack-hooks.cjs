// npm asks the registry about a tarball's dependencies even when their tarballs are given with it, and installs a
// stranger's package if one is left out. It takes an optional peer only from the project. Publishing does not use this.
function beforePacking(manifest) {
  for (const [name, range] of Object.entries(manifest.dependencies ?? {})) {
    if (!name.startsWith("@dagc/")) continue;
    delete manifest.dependencies[name];
    manifest.peerDependencies = { ...manifest.peerDependencies, [name]: range };
    manifest.peerDependenciesMeta = { ...manifest.peerDependenciesMeta, [name]: { optional: true } };
  }
  return manifest;
}

module.exports = { hooks: { beforePacking } };
