import { realpathSync } from 'node:fs';
import ts from 'typescript';

/** These are computed from the table of actions. A model reads them more easily written out. */
const COMPUTED = ['ActionKind', 'ActionOnWindow', 'ActionOnElement', 'ActionOnTwoElements'];
const IN_FULL = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias;

/** The declarations that a function's author needs: `ComputerScriptRun`, and every type that it leads to. */
export function scriptContract(): string {
  const file = realpathSync('node_modules/@computer-exec/program-api/dist/index.d.ts');
  const program = ts.createProgram([file], { module: ts.ModuleKind.NodeNext, strict: true, types: [] });
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  const declared = new Map<string, ts.Statement>();
  for (const statement of source.statements) {
    if (ts.isInterfaceDeclaration(statement) || ts.isTypeAliasDeclaration(statement))
      declared.set(statement.name.text, statement);
    if (ts.isVariableStatement(statement))
      declared.set(statement.declarationList.declarations[0].name.getText(), statement);
  }

  const needed = new Set(['ScriptRun', 'ComputerScriptRun']);
  const visit = (node: ts.Node) => {
    if (ts.isIdentifier(node) && declared.has(node.text)) needed.add(node.text);
    node.forEachChild(visit);
  };
  for (const name of needed) if (!COMPUTED.includes(name)) visit(declared.get(name));

  const exported = (name: string) => {
    const statement = declared.get(name);
    const comment = source.text.slice(statement.pos, statement.getStart()).trimStart();
    const text = COMPUTED.includes(name)
      ? `type ${name} = ${checker.typeToString(checker.getTypeAtLocation(statement), undefined, IN_FULL)};`
      : statement.getText();
    return `${comment}export ${text}\n`;
  };
  return [...needed].map(exported).join('\n');
}
