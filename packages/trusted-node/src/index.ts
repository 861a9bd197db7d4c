export { TrustedNode, type TrustedNodeOptions } from './trusted-node.ts';
