export { allowlistFromEnvironment } from './allowlist.ts';
export { TrustedNode, type TrustedNodeOptions } from './trusted-node.ts';
