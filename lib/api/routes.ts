// Types only, so that the browser can name operations without loading their schemas.
import type { z } from 'zod';
import type * as catalogue from './catalogue';

type AnyOperation = (typeof catalogue)[keyof typeof catalogue];
type ByRoute = { [Operation in AnyOperation as Operation['route']]: Operation };

export type Route = keyof ByRoute;
export type InputOf<Name extends Route> = z.input<ByRoute[Name]['input']>;
export type OutputOf<Name extends Route> = z.output<ByRoute[Name]['output']>;
