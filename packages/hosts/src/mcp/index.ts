export { type ComputerMcpOptions, type ComputerMcpServer, type RunningMcpServer, serveComputerMcp } from './server.ts';
