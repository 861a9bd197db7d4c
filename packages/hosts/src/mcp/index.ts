export { type ComputerMcpOptions, type ComputerMcpServer, serveComputerMcp } from './server.ts';
