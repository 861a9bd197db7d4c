import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { library } from '../../config/tsup.ts';

/** The declarations that a function's author needs: `ComputerScriptRun`, and every type that it leads to. */
function contract(): string {
  const text = readFileSync('node_modules/@computer-exec/program-api/dist/index.d.ts', 'utf8');
  const declared = new Map<string, ts.Statement>();
  for (const statement of ts.createSourceFile('index.d.ts', text, ts.ScriptTarget.Latest, true).statements) {
    if (ts.isInterfaceDeclaration(statement) || ts.isTypeAliasDeclaration(statement))
      declared.set(statement.name.text, statement);
    if (ts.isVariableStatement(statement))
      declared.set(statement.declarationList.declarations[0].name.getText(), statement);
  }
  const needed = new Set([declared.get('ComputerScriptRun')]);
  const visit = (node: ts.Node) => {
    if (ts.isIdentifier(node) && declared.has(node.text)) needed.add(declared.get(node.text));
    node.forEachChild(visit);
  };
  for (const statement of needed) if (statement) visit(statement);
  const exported = (statement?: ts.Statement) =>
    `${text.slice(statement?.pos, statement?.getStart()).trimStart()}export ${statement?.getText()}\n`;
  return [...needed].map(exported).join('\n');
}

// As text in the code, so that a bundled host still has them.
const define = {
  CONTRACT_SOURCE: JSON.stringify(contract()),
  EXAMPLE_SOURCE: JSON.stringify(readFileSync('src/mcp/example.ts', 'utf8')),
  PACKAGE_VERSION: JSON.stringify(JSON.parse(readFileSync('package.json', 'utf8')).version),
};

export default library({ mcp: 'src/mcp/index.ts', 'ai-sdk': 'src/ai-sdk.ts', pi: 'src/pi.ts' }, { define });
