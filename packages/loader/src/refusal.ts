import { ComputerUseError, type ComputerUseErrorCode, type SourceLocation } from '@computer-exec/program-api';
import { oneLine } from '@computer-exec/utils';

/** An error whose message starts with `file:line:column`, if it has a location. */
export function refusal(code: ComputerUseErrorCode, message: string, location?: SourceLocation): ComputerUseError {
  const place = location ? `${location.file}:${location.line}:${location.column}: ` : '';
  return new ComputerUseError(code, oneLine(`${place}${message}`), { location });
}
