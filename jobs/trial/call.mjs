// The model's command: `next`, `tools`, or a tool's name and its arguments as JSON.
import { connect } from 'node:net';

const [socket, ...request] = process.argv.slice(2);
connect(socket).end(JSON.stringify(request)).pipe(process.stdout);
