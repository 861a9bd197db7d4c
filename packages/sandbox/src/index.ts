export { Sandbox, type SandboxOptions } from './sandbox.ts';
