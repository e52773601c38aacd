import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import {
  type Class,
  type Declaration,
  type Function as FunctionNode,
  type ParamPattern,
  type ParseResult,
  parseSync,
  type Span,
  type TSSignature,
  type TSType,
} from "oxc-parser";

/** The source file behind an import of a package, if that package is ours. */
export type FindEntry = (specifier: string) => string | undefined;

type Text = (node: Span) => string;
type Callable = Pick<FunctionNode, "params" | "returnType">;

/** Each branch and member has a line of its own, so that widening a type adds lines and removes none. */
function typeLines(path: string, type: TSType | undefined, text: Text): string[] {
  if (!type) return [];
  if (type.type === "TSUnionType" || type.type === "TSIntersectionType") {
    return type.types.flatMap((branch) => typeLines(path, branch, text));
  }
  if (type.type === "TSParenthesizedType") return typeLines(path, type.typeAnnotation, text);
  if (type.type === "TSFunctionType") return callLines(path, type, text);
  return type.type === "TSTypeLiteral" ? memberLines(path, type.members, text) : [`${path}: ${text(type)}`];
}

function memberLines(
  path: string,
  members: readonly (TSSignature | Class["body"]["body"][number])[],
  text: Text,
): string[] {
  return members.flatMap((member) => {
    if (!("key" in member) || member.key.type === "PrivateIdentifier") return [];
    const name = `${path}.${text(member.key)}`;
    if (member.type === "MethodDefinition") return callLines(name, member.value, text);
    if (member.type === "TSMethodSignature") return callLines(name, member, text);
    const type = "typeAnnotation" in member ? member.typeAnnotation?.typeAnnotation : undefined;
    return [...(member.optional ? [`${name} is optional`] : []), ...typeLines(name, type, text)];
  });
}

function parameterLines(path: string, parameter: ParamPattern, text: Text): string[] {
  const pattern = parameter.type === "AssignmentPattern" ? parameter.left : parameter;
  const isOptional = pattern !== parameter || ("optional" in pattern && pattern.optional);
  const type = "typeAnnotation" in pattern ? pattern.typeAnnotation?.typeAnnotation : undefined;
  return [...(isOptional ? [`${path} is optional`] : []), ...typeLines(path, type, text)];
}

function callLines(path: string, { params, returnType }: Callable, text: Text): string[] {
  const lines = params.map((parameter, index) => parameterLines(`${path}(${index + 1})`, parameter, text));
  const needed = lines.filter(([first]) => !first?.endsWith(" is optional")).length;
  return [`${path} needs ${needed}`, ...lines.flat(), ...typeLines(`${path}()`, returnType?.typeAnnotation, text)];
}

function declarationLines(declaration: Declaration, local: string, path: string, text: Text): string[] {
  if (declaration.type === "VariableDeclaration") {
    const { id, init } = declaration.declarations.find((one) => "name" in one.id && one.id.name === local) ?? {};
    if (id?.typeAnnotation) return typeLines(path, id.typeAnnotation.typeAnnotation, text);
    return init?.type === "ArrowFunctionExpression" ? callLines(path, init, text) : [];
  }
  if (!declaration.id || text(declaration.id) !== local) return [];
  if (declaration.type === "TSTypeAliasDeclaration") return typeLines(path, declaration.typeAnnotation, text);
  if (declaration.type === "TSInterfaceDeclaration") {
    const bases = declaration.extends.map((base) => `${path}: ${text(base)}`);
    return [...bases, ...memberLines(path, declaration.body.body, text)];
  }
  if (declaration.type === "ClassDeclaration") return memberLines(path, declaration.body.body, text);
  return "params" in declaration ? callLines(path, declaration, text) : [];
}

/** Reads the written types of what a file exports, wherever in the workspace each is declared. */
export function signatureReader(findEntry: FindEntry): (file: string, name: string) => string[] {
  const parsed = new Map<string, { source: string; result: ParseResult }>();

  function read(file: string, name: string, path: string): string[] {
    const known = parsed.get(file);
    const source = known?.source ?? readFileSync(file, "utf8");
    const result = known?.result ?? parseSync(file, source);
    parsed.set(file, { source, result });
    // Neither a comment nor the formatter's line breaks are part of a type.
    const text: Text = ({ start, end }) =>
      source
        .slice(start, end)
        .replace(/\/\*.*?\*\//gs, "")
        .replace(/\s+/g, " ")
        .replace(/(?<=[<([]) |[,;]? (?=[>)\]}])/g, "");

    return result.module.staticExports
      .flatMap(({ entries }) => entries)
      .filter(({ exportName }) => exportName.name === name || exportName.kind === "None")
      .flatMap(({ moduleRequest, importName, localName }) => {
        if (moduleRequest) {
          const { value } = moduleRequest;
          const from = value.startsWith(".") ? resolve(dirname(file), value.replace(/\.js$/, ".ts")) : findEntry(value);
          return from ? read(from, importName.name ?? name, path) : [];
        }
        return result.program.body.flatMap((statement) => {
          const declaration = statement.type === "ExportNamedDeclaration" ? statement.declaration : undefined;
          return declaration ? declarationLines(declaration, localName.name ?? name, path, text) : [];
        });
      });
  }
  return (file, name) => read(file, name, name);
}
